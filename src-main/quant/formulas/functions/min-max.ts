import type { FormulaFunction } from '../operation';

export const minMax: FormulaFunction = {
  signature: 'minMax(series, length)',
  help: 'Where the value lies between the least and greatest of the last ones, from 0 to 1; 0 if they are all equal.',
  group: 'Normalising',
  example: 'minMax(close, 20)',
  formula: 'ratioOf(series - bottom, beyondRounding(highest(series, length) - bottom, series))',
  where: { bottom: 'lowest(series, length)' },
};
