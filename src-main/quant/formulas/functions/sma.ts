import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const sma: FormulaFunction = {
  signature: 'sma(series, length)',
  help: 'The mean of the last values.',
  ...windowLoop('windowMean'),
};
