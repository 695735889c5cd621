import type { FormulaFunction } from '../operation';

export const demean: FormulaFunction = {
  signature: 'demean(series, length)',
  help: 'The value centred on the mean of the last ones.',
  group: 'Normalising',
  example: 'demean(log(close), 20)',
  formula: 'series - sma(series, length)',
};
