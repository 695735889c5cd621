import type { FormulaFunction } from '../operation';

export const scaleIqr: FormulaFunction = {
  signature: 'scaleIqr(series, length)',
  help: 'The value over the interquartile range of the last ones; missing if that is 0.',
  group: 'Normalising',
  example: 'scaleIqr(logReturn(close, 1), 50)',
  formula: 'series / beyondRounding(iqr(series, length), series)',
};
