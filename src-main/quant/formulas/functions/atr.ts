import type { FormulaFunction } from '../operation';

/** Wilder (1978). */
export const atr: FormulaFunction = {
  signature: 'atr(length)',
  help: "The average true range: Wilder's mean of each bar's range, stretched to the close before it.",
  reads: ['high', 'low', 'close'],
  expand(build, [high, low, close], length) {
    const lastClose = build.apply('lag', [close], 1);
    const top = build.apply('max', [high, lastClose]);
    const bottom = build.apply('min', [low, lastClose]);
    return build.apply('wilderMean', [build.apply('-', [top, bottom])], length);
  },
};
