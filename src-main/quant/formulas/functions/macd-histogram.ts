import type { FormulaFunction } from '../operation';

export const macdHistogram: FormulaFunction = {
  signature: 'macdHistogram(series, fast = 12, slow = 26, signal = 9)',
  help: 'macd less its signal line.',
  group: 'Trend',
  example: 'macdHistogram(close) / atr(14)',
  formula: 'macd(series, fast, slow) - macdSignal(series, fast, slow, signal)',
};
