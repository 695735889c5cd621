import type { FormulaFunction } from '../operation';

export const iqr: FormulaFunction = {
  signature: 'iqr(series, length)',
  help: 'The interquartile range of the last values.',
  group: 'Rolling statistics',
  example: 'iqr(logReturn(close, 1), 50)',
  formula: 'quantile(series, 0.75, length) - quantile(series, 0.25, length)',
};
