import { windowLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const sum: FormulaFunction = {
  signature: 'sum(series, length)',
  help: 'The sum of the last values.',
  group: 'Rolling statistics',
  example: 'sum(close > open, 10)',
  ...windowLoop('windowSum'),
};
