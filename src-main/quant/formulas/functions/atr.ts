import type { FormulaFunction, Pointwise } from '../operation';

export const trueRange: Pointwise = {
  compute(output, lastClose, high, low) {
    for (let i = 0; i < output.length; i++) {
      output[i] = Math.max(high[i], lastClose[i]) - Math.min(low[i], lastClose[i]);
    }
  },
};

/** Wilder (1978). */
export const atr: FormulaFunction = {
  signature: 'atr(length)',
  help: "The average true range: Wilder's mean of each bar's range, stretched to the close before it.",
  expand(build, _inputs, length) {
    const lastClose = build.apply('lag', [build.column('close')], 1);
    return build.apply(
      'wilderMean',
      [build.apply('trueRange', [lastClose, build.column('high'), build.column('low')])],
      length,
    );
  },
};
