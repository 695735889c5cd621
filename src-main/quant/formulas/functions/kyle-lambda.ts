import type { FormulaFunction } from '../operation';

/** Kyle (1985). */
export const kyleLambda: FormulaFunction = {
  signature: 'kyleLambda(length)',
  help: "Kyle's lambda: how far the close moves for each unit of net buying.",
  group: 'Volume and order flow',
  example: 'kyleLambda(50)',
  reads: ['close', 'volume', 'buy_volume'],
  formula: 'beta(momentum(close, 1), signedVolume(), length)',
};
