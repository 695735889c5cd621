import type { FormulaFunction } from '../operation';

export const logReturn: FormulaFunction = {
  signature: 'logReturn(series, length)',
  help: 'The change in the logarithm over that many bars.',
  group: 'Momentum',
  example: 'logReturn(close, 1)',
  formula: 'momentum(log(series), length)',
};
