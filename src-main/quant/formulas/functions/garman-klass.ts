import type { FormulaFunction } from '../operation';

/** Garman and Klass (1980). */
export const garmanKlass: FormulaFunction = {
  signature: 'garmanKlass(length)',
  help: "The deviation of one bar's log return, estimated from opens, highs, lows and closes.",
  group: 'Volatility',
  example: 'garmanKlass(20)',
  reads: ['open', 'high', 'low', 'close'],
  formula: 'sqrt(sma(span * span / 2 - (2 * log(2) - 1) * body * body, length))',
  where: {
    span: 'log(high) - log(low)',
    body: 'log(close) - log(open)',
  },
};
