import { CALENDAR_INPUTS } from './calendar';
import { FUNCTIONS } from './operations';
import { operandsOf, type Syntax } from './parse';

function namesIn(syntax: Syntax): string[] {
  if (syntax.type === 'Name') return [syntax.name];
  const unasked = syntax.type === 'Call' ? (FUNCTIONS[syntax.name]?.reads ?? []) : [];
  return [...unasked.filter((name) => !(name in CALENDAR_INPUTS)), ...operandsOf(syntax).flatMap(namesIn)];
}

/** The columns that a formula names or that its functions read, whether or not they exist. */
export function inputsOf(syntax: Syntax): string[] {
  return [...new Set(namesIn(syntax))].filter((name) => name !== 'period');
}

export function usesPeriod(syntax: Syntax): boolean {
  return namesIn(syntax).includes('period');
}
