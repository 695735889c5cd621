import type { FormulaFunction } from '../operation';

/** Wilder (1978). */
export const minusDi: FormulaFunction = {
  signature: 'minusDi(length)',
  help: 'The negative directional indicator: downward movement as a percentage of the true range.',
  group: 'Trend',
  example: 'minusDi(14)',
  reads: ['high', 'low', 'close'],
  formula: 'percentOf(wilderSum(downwardMovement(high, low), length), wilderSum(trueRange(), length))',
};
