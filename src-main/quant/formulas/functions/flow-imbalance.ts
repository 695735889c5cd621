import type { FormulaFunction } from '../operation';

export const flowImbalance: FormulaFunction = {
  signature: 'flowImbalance(length)',
  help: 'Volume bought less volume sold, as a share of all volume, from -1 to 1.',
  group: 'Volume and order flow',
  example: 'flowImbalance(20)',
  reads: ['volume', 'buy_volume'],
  formula: 'ratioOf(sum(signedVolume(), length), sum(volume, length))',
};
