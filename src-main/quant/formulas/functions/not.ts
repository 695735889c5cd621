import type { FormulaFunction } from '../operation';

export const not: FormulaFunction = {
  signature: 'not(condition)',
  help: '1 where the condition is 0, and 0 elsewhere.',
  group: 'Arithmetic and logic',
  example: 'not(close > open)',
  formula: 'condition == 0',
};
