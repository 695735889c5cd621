import type { FormulaFunction } from '../operation';

/** Wilder (1978). */
export const adx: FormulaFunction = {
  signature: 'adx(length)',
  help: 'The average directional index: the strength of the trend in either direction, from 0 to 100.',
  group: 'Trend',
  example: 'adx(14)',
  reads: ['high', 'low'],
  formula: 'directionalIndex(upwardMovement(high, low), downwardMovement(high, low), length)',
};
