import type { FormulaFunction } from '../operation';

/** Wilder (1978). His gains over gains and losses are the mean rise over the mean absolute change. */
export const rsi: FormulaFunction = {
  signature: 'rsi(series, length)',
  help: 'The relative strength index: the percentage of recent movement that was upward; 0 if there was none.',
  expand(build, [series], length) {
    const change = build.apply('-', [series, build.apply('lag', [series], 1)]);
    const rise = build.apply('max', [change, build.constant(0)]);
    return build.apply('percentOf', [
      build.apply('wilderMean', [rise], length),
      build.apply('wilderMean', [build.apply('abs', [change])], length),
    ]);
  },
};
