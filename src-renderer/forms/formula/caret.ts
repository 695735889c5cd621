// What surrounds the caret. Half-typed text need not parse, so these look only at names and brackets.

const WORD = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const ENDING_NAME = new RegExp(`(?<![\\p{L}\\p{N}_.])(?:(${WORD}|\`[^\`]+\`)\\.)?(${WORD})?$`, 'u');
const BRACKETS = new RegExp(`\`[^\`]*\`?|(${WORD})?\\s*\\(|[),]`, 'gu');
const TOKEN = /^(?:[\p{L}\p{N}_.]|`[^`]*`)+|^./u;

export interface NameAtCaret {
  /** The instrument before the dot, if there is one. */
  instrument?: string;
  /** The part of the word before the caret. */
  typed: string;
  /** The whole word, which a completion replaces. */
  start: number;
  end: number;
}

/** Undefined within a number. */
export function nameAt(text: string, caret: number): NameAtCaret | undefined {
  const match = ENDING_NAME.exec(text.slice(0, caret));
  if (!match) return undefined;
  const [, instrument, typed = ''] = match;
  const rest = text.slice(caret).search(/[^\p{L}\p{N}_]|$/u);
  return {
    instrument: instrument?.replaceAll('`', ''),
    typed,
    start: caret - typed.length,
    end: caret + rest,
  };
}

export interface CallAtCaret {
  name: string;
  /** From 0. */
  argument: number;
}

/** The innermost call that is open at the caret. */
export function callAt(text: string, caret: number): CallAtCaret | undefined {
  const open: CallAtCaret[] = [];
  for (const [token, name = ''] of text.slice(0, caret).matchAll(BRACKETS)) {
    if (token.startsWith('`')) continue;
    if (token === ')') open.pop();
    else if (token !== ',') open.push({ name, argument: 0 });
    else if (open.length > 0) open[open.length - 1].argument++;
  }
  return open.filter(({ name }) => !['', 'and', 'or'].includes(name)).at(-1);
}

/** The name, number or sign that starts at a place; empty at the end of the text. */
export function tokenAt(text: string, at: number): string {
  return TOKEN.exec(text.slice(at))?.[0] ?? '';
}
