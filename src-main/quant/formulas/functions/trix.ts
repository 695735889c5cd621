import type { FormulaFunction } from '../operation';

/** Hutson (1983). */
export const trix: FormulaFunction = {
  signature: 'trix(series, length)',
  help: 'The one-bar change, in percent, of a thrice-smoothed exponential average.',
  group: 'Momentum',
  example: 'trix(close, 15)',
  formula: 'roc(ema(ema(ema(series, length), length), length), 1)',
};
