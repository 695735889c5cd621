import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const std: FormulaFunction = {
  signature: 'std(series, length)',
  help: 'The standard deviation of the last values, dividing by n.',
  ...windowLoop('windowDeviation'),
};
