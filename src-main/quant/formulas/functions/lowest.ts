import type { FormulaFunction } from '../operation';

export const lowest: FormulaFunction = {
  signature: 'lowest(series, length)',
  help: 'The least of the last values.',
  group: 'Trend',
  example: 'close / lowest(low, 20)',
  formula: '-highest(-series, length)',
};
