import type { FormulaFunction } from '../operation';

/** Wilder (1978). His gains over gains and losses are the mean rise over the mean absolute change. */
export const rsi: FormulaFunction = {
  signature: 'rsi(series, length)',
  help: 'The relative strength index: the percentage of recent movement that was upward; 0 if there was none.',
  group: 'Momentum',
  example: 'rsi(close, 14)',
  formula: 'percentOf(wilderMean(max(change, 0), length), wilderMean(abs(change), length))',
  where: { change: 'momentum(series, 1)' },
};
