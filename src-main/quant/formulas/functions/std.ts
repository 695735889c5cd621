import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const std: FormulaFunction = {
  signature: 'std(series, length)',
  help: 'The standard deviation of the last values, dividing by n.',
  group: 'Volatility',
  example: 'std(logReturn(close, 1), 20)',
  ...windowLoop('windowDeviation'),
};
