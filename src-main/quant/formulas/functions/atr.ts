import type { FormulaFunction } from '../operation';

/** Wilder (1978). */
export const atr: FormulaFunction = {
  signature: 'atr(length)',
  help: "The average true range: Wilder's mean of trueRange.",
  group: 'Volatility',
  example: 'atr(14) / close',
  reads: ['high', 'low', 'close'],
  formula: 'wilderMean(trueRange(), length)',
};
