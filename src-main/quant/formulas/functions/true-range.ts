import type { FormulaFunction } from '../operation';

export const trueRange: FormulaFunction = {
  signature: 'trueRange()',
  help: "The bar's range, stretched to the close before it.",
  group: 'Volatility',
  example: 'trueRange() / close',
  reads: ['high', 'low', 'close'],
  formula: 'max(high, lag(close, 1)) - min(low, lag(close, 1))',
};
