import type { FormulaFunction } from '../operation';

/** Lane (1984). */
export const stochastic: FormulaFunction = {
  signature: 'stochastic(length)',
  help: 'The fast stochastic %K: where the close lies in the recent range, from 0 to 100.',
  group: 'Momentum',
  example: 'sma(stochastic(14), 3)',
  reads: ['high', 'low', 'close'],
  formula: 'percentOf(close - bottom, highest(high, length) - bottom)',
  where: { bottom: 'lowest(low, length)' },
};
