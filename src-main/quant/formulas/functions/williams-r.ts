import type { FormulaFunction } from '../operation';

export const williamsR: FormulaFunction = {
  signature: 'williamsR(length)',
  help: 'Williams %R: how far the close lies below the top of the recent range, from -100 to 0.',
  group: 'Momentum',
  example: 'williamsR(14)',
  reads: ['high', 'low', 'close'],
  formula: 'percentOf(close - top, top - lowest(low, length))',
  where: { top: 'highest(high, length)' },
};
