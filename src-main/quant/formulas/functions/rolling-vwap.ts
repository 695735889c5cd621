import type { FormulaFunction } from '../operation';

/** A bar without volume has no vwap, and adds nothing. */
export const rollingVwap: FormulaFunction = {
  signature: 'rollingVwap(length)',
  help: 'The mean price of the last bars, weighted by volume.',
  group: 'Volume and order flow',
  example: 'close / rollingVwap(20)',
  reads: ['vwap', 'volume'],
  formula: 'sum(choose(volume, vwap * volume, 0), length) / sum(volume, length)',
};
