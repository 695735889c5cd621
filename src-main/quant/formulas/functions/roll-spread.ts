import type { FormulaFunction } from '../operation';

/** Roll (1984). */
export const rollSpread: FormulaFunction = {
  signature: 'rollSpread(series, length)',
  help: "Roll's estimate of the spread, from how each change undoes the last; 0 if it does not.",
  group: 'Volume and order flow',
  example: 'rollSpread(close, 50) / close',
  formula: '2 * sqrt(max(-covariance(change, lag(change, 1), length), 0))',
  where: { change: 'momentum(series, 1)' },
};
