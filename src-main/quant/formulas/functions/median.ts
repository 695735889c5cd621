import type { FormulaFunction } from '../operation';

export const median: FormulaFunction = {
  signature: 'median(series, length)',
  help: 'The middle of the last values.',
  group: 'Rolling statistics',
  example: 'volume / median(volume, 50)',
  formula: 'quantile(series, 0.5, length)',
};
