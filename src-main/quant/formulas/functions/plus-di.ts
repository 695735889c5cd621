import type { FormulaFunction } from '../operation';

/** Wilder (1978). */
export const plusDi: FormulaFunction = {
  signature: 'plusDi(length)',
  help: 'The positive directional indicator: upward movement as a percentage of the true range.',
  group: 'Trend',
  example: 'plusDi(14) - minusDi(14)',
  reads: ['high', 'low', 'close'],
  formula: 'percentOf(wilderSum(upwardMovement(high, low), length), wilderSum(trueRange(), length))',
};
