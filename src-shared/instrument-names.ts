const PART = '(?:`[^`]*`|[\\p{L}\\p{N}_]+)';
const NAME = new RegExp(`${PART}(?:\\.${PART})*`, 'gu');

/** As the parser does, it reads a name the same wherever its backticks stand. */
function instrumentOf(name: string): string | undefined {
  return /^[^.]*(?=\.)/.exec(name.replaceAll('`', ''))?.[0];
}

/** An instrument's name as a formula spells it. */
export function spelledInstrument(name: string): string {
  return name.includes('-') ? `\`${name}\`` : name;
}

/** What stands before the dot in each of a formula's names, such as `eth.close`. */
export function instrumentsNamed(formula: string): string[] {
  return (formula.match(NAME) ?? []).flatMap((name) => instrumentOf(name) ?? []);
}

export function withInstrumentRenamed(formula: string, from: string, to: string): string {
  return formula.replace(NAME, (name) => {
    if (instrumentOf(name) !== from) return name;
    const dot = name.indexOf('.');
    const isDotQuoted = name.startsWith('`') && name.indexOf('`', 1) > dot;
    return (isDotQuoted ? `\`${to}` : spelledInstrument(to)) + name.slice(dot);
  });
}
