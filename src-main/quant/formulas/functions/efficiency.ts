import type { FormulaFunction } from '../operation';

export const efficiency: FormulaFunction = {
  signature: 'efficiency(series, length)',
  help: "Kaufman's efficiency ratio: the net move over the distance travelled, from 0 to 1.",
  group: 'Trend',
  example: 'efficiency(close, 10)',
  formula: 'ratioOf(abs(momentum(series, length)), sum(abs(momentum(series, 1)), length))',
};
