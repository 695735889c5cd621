import type { FormulaFunction } from '../operation';

export const lag: FormulaFunction<Float64Array> = {
  signature: 'lag(series, length)',
  help: 'The value that many bars ago.',
  warmUp: (length) => length,
  start: (length) => new Float64Array(length).fill(NaN),
  advance(waiting, output, series) {
    const released = Math.min(waiting.length, series.length);
    const passed = series.length - released;
    output.set(waiting.subarray(0, released));
    output.set(series.subarray(0, passed), released);
    waiting.copyWithin(0, released);
    waiting.set(series.subarray(passed), waiting.length - released);
  },
};
