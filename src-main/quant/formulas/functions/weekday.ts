import type { FormulaFunction } from '../operation';

/** 1970 began on a Thursday. */
export const weekday: FormulaFunction = {
  signature: 'weekday()',
  help: 'The day of the week, from 1 for Monday to 7 for Sunday.',
  group: 'Calendar',
  example: 'weekday() == 5',
  reads: ['localDate'],
  formula: 'mod(localDate + 3, 7) + 1',
};
