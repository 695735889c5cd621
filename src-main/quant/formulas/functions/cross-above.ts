import type { FormulaFunction } from '../operation';

export const crossAbove: FormulaFunction = {
  signature: 'crossAbove(first, second)',
  help: '1 on a bar where the first series has just risen above the second, and 0 elsewhere.',
  group: 'Arithmetic and logic',
  example: 'crossAbove(close, sma(close, 20))',
  formula: 'isAbove > lag(isAbove, 1)',
  where: { isAbove: 'first > second' },
};
