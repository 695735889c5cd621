import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const sma: FormulaFunction = {
  signature: 'sma(series, length)',
  help: 'The mean of the last values.',
  group: 'Trend',
  example: 'close / sma(close, 50)',
  ...windowLoop('windowMean'),
};
