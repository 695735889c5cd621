import type { FormulaFunction } from '../operation';

export const simpleRsi: FormulaFunction = {
  signature: 'simpleRsi(series, length)',
  help: "The relative strength index with plain means in place of Wilder's.",
  group: 'Momentum',
  example: 'simpleRsi(close, 14)',
  formula: 'percentOf(sma(max(change, 0), length), sma(abs(change), length))',
  where: { change: 'momentum(series, 1)' },
};
