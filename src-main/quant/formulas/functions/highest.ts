import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const highest: FormulaFunction = {
  signature: 'highest(series, length)',
  help: 'The greatest of the last values.',
  group: 'Trend',
  example: 'close / highest(high, 20)',
  ...windowLoop('windowHighest'),
};
