import type { FormulaFunction } from '../operation';

/** Wilder (1978). */
export const atr: FormulaFunction = {
  signature: 'atr(length)',
  help: "The average true range: Wilder's mean of each bar's range, stretched to the close before it.",
  expand(build, _inputs, length) {
    const lastClose = build.apply('lag', [build.column('close')], 1);
    const top = build.apply('max', [build.column('high'), lastClose]);
    const bottom = build.apply('min', [build.column('low'), lastClose]);
    return build.apply('wilderMean', [build.apply('-', [top, bottom])], length);
  },
};
