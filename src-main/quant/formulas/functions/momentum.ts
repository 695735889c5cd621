import type { FormulaFunction } from '../operation';

export const momentum: FormulaFunction = {
  signature: 'momentum(series, length)',
  help: 'The value less the one that many bars ago.',
  group: 'Momentum',
  example: 'momentum(close, 10) / atr(10)',
  formula: 'series - lag(series, length)',
};
