import type { FormulaFunction } from '../operation';

export const lag: FormulaFunction = {
  signature: 'lag(series, length)',
  help: 'The value that many bars ago.',
  group: 'Rolling statistics',
  example: 'close - lag(close, 1)',
  warmUp: (length) => length,
  memorySize: (length) => length,
  advance(waiting, [length], output, series) {
    const released = Math.min(length, series.length);
    const passed = series.length - released;
    output.set(waiting.subarray(0, released));
    output.set(series.subarray(0, passed), released);
    waiting.copyWithin(0, released);
    waiting.set(series.subarray(passed), length - released);
  },
};
