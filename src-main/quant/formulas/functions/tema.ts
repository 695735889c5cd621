import type { FormulaFunction } from '../operation';

/** Mulloy (1994). */
export const tema: FormulaFunction = {
  signature: 'tema(series, length)',
  help: 'The triple exponential moving average, which lags less than dema.',
  group: 'Trend',
  example: 'close / tema(close, 20)',
  formula: '3 * (once - twice) + ema(twice, length)',
  where: {
    once: 'ema(series, length)',
    twice: 'ema(once, length)',
  },
};
