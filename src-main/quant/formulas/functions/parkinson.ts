import type { FormulaFunction } from '../operation';

/** Parkinson (1980). */
export const parkinson: FormulaFunction = {
  signature: 'parkinson(length)',
  help: "The deviation of one bar's log return, estimated from highs and lows.",
  group: 'Volatility',
  example: 'parkinson(20)',
  reads: ['high', 'low'],
  formula: 'sqrt(sma(span * span, length) / (4 * log(2)))',
  where: { span: 'log(high) - log(low)' },
};
