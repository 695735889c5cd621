import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const covariance: FormulaFunction = {
  signature: 'covariance(first, second, length)',
  help: 'The covariance of the last values of two series, dividing by n.',
  group: 'Rolling statistics',
  example: 'covariance(logReturn(close, 1), volume, 50)',
  ...windowLoop('windowCovariance'),
};
