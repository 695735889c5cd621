import type { FormulaFunction } from '../operation';

/** Linear weights give the least-squares line, two thirds of the way along the window. */
export const wma: FormulaFunction = {
  signature: 'wma(series, length)',
  help: 'The mean of the last values with weights 1, 2, 3 and so on, the newest heaviest.',
  group: 'Trend',
  example: 'close / wma(close, 20)',
  formula: 'sma(series, length) + slope(series, length) * (length - 1) / 6',
};
