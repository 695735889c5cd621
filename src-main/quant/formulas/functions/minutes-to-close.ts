import type { FormulaFunction } from '../operation';

export const minutesToClose: FormulaFunction = {
  signature: 'minutesToClose()',
  help: "The minutes until the session's usual end, or until midnight; negative after it.",
  group: 'Calendar',
  example: 'minutesToClose()',
  reads: ['sinceSessionStart', 'sessionLength'],
  formula: 'sessionLength / 60e6 - minutesSinceOpen()',
};
