import type { FormulaFunction } from '../operation';

export const roc: FormulaFunction = {
  signature: 'roc(series, length)',
  help: 'The change over that many bars, in percent; 0 from a value of 0.',
  group: 'Momentum',
  example: 'roc(close, 10)',
  formula: 'percentOf(momentum(series, length), lag(series, length))',
};
