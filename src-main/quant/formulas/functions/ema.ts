import { loops } from '../loops';
import type { FormulaFunction, Rolling } from '../operation';

/** Starts from the plain mean of the first `length` values, and starts again after a missing one. */
function exponentialMean(weightOf: (length: number) => number): Rolling {
  return {
    warmUp: (length) => length - 1,
    memorySize: () => 2,
    advance: (memory, [length], output, series) =>
      loops().exponentialMean(
        memory.byteOffset,
        length,
        weightOf(length),
        output.byteOffset,
        series.byteOffset,
        output.byteLength,
      ),
  };
}

export const ema: FormulaFunction = {
  signature: 'ema(series, length)',
  help: 'The exponential moving average, which gives each new value a weight of 2 / (length + 1).',
  group: 'Trend',
  example: 'ema(close, 12) - ema(close, 26)',
  ...exponentialMean((length) => 2 / (length + 1)),
};

export const wilderMean = {
  signature: 'wilderMean(series, length)',
  ...exponentialMean((length) => 1 / length),
};
