import type { FormulaFunction } from '../operation';

/** Easley, López de Prado and O’Hara (2012), with trades signed one by one. */
export const vpin: FormulaFunction = {
  signature: 'vpin(length)',
  help: "The mean size of each bar's imbalance of buying and selling, as a share of volume; best on volume bars.",
  group: 'Volume and order flow',
  example: 'vpin(50)',
  reads: ['volume', 'buy_volume'],
  formula: 'ratioOf(sum(abs(signedVolume()), length), sum(volume, length))',
};
