import type { FormulaFunction } from '../operation';

export const macdSignal: FormulaFunction = {
  signature: 'macdSignal(series, fast = 12, slow = 26, signal = 9)',
  help: 'The exponential moving average of macd.',
  group: 'Trend',
  example: 'macd(close) > macdSignal(close)',
  formula: 'ema(macd(series, fast, slow), signal)',
};
