import type { FormulaFunction } from '../operation';

/** Mulloy (1994). */
export const dema: FormulaFunction = {
  signature: 'dema(series, length)',
  help: 'The double exponential moving average, which lags less than ema.',
  group: 'Trend',
  example: 'close / dema(close, 20)',
  formula: '2 * once - ema(once, length)',
  where: { once: 'ema(series, length)' },
};
