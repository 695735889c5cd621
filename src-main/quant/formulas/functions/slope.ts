import type { FormulaFunction } from '../operation';

export const slope: FormulaFunction = {
  signature: 'slope(series, length)',
  help: 'The change per bar of the least-squares line through the last values.',
  group: 'Trend',
  example: 'slope(log(close), 20)',
  formula: 'ratioOf(covariance(series, barCount(series), length), (length ^ 2 - 1) / 12)',
};
