import type { FormulaFunction } from '../operation';

export const scaleStd: FormulaFunction = {
  signature: 'scaleStd(series, length)',
  help: 'The value over the standard deviation of the last ones; missing if they are all equal.',
  group: 'Normalising',
  example: 'scaleStd(logReturn(close, 1), 50)',
  formula: 'series / beyondRounding(std(series, length), series)',
};
