import type { FormulaFunction, Rolling } from '../operation';

interface Smoothing {
  length: number;
  /** The weight of each new value, once `length` have been seen. */
  weight: number;
  /** Values since the last missing one, up to `length`. */
  seen: number;
  mean: number;
}

function smooth(smoothing: Smoothing, output: Float64Array, series: Float64Array): void {
  const { length, weight } = smoothing;
  let { seen, mean } = smoothing;
  for (let i = 0; i < output.length; i++) {
    const value = series[i];
    if (Number.isNaN(value)) seen = 0;
    else if (seen === length) mean += weight * (value - mean);
    else mean = ++seen === 1 ? value : mean + (value - mean) / seen;
    output[i] = seen === length ? mean : NaN;
  }
  smoothing.seen = seen;
  smoothing.mean = mean;
}

/** Starts from the plain mean of the first `length` values, and starts again after a missing one. */
function exponentialMean(weightOf: (length: number) => number): Rolling<Smoothing> {
  return {
    warmUp: (length) => length - 1,
    start: (length) => ({ length, weight: weightOf(length), seen: 0, mean: NaN }),
    advance: smooth,
  };
}

export const ema: FormulaFunction<Smoothing> = {
  signature: 'ema(series, length)',
  help: 'The exponential moving average, which gives each new value a weight of 2 / (length + 1).',
  ...exponentialMean((length) => 2 / (length + 1)),
};

export const wilderMean = exponentialMean((length) => 1 / length);
