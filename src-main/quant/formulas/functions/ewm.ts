import type { FormulaFunction } from '../operation';

/** As pandas' `ewm(halflife=…).mean()`. It starts again after a missing value. */
export const ewm: FormulaFunction = {
  signature: 'ewm(series, halfLife)',
  help: 'The mean of all values so far, with weights that halve every so many bars.',
  group: 'Trend',
  example: 'ewm(logReturn(close, 1), 20)',
  warmUp: () => 0,
  memorySize: () => 2,
  advance(memory, [halfLife], output, series) {
    const kept = 0.5 ** (1 / halfLife);
    let [mean, weight] = memory;
    for (let i = 0; i < output.length; i++) {
      if (!Number.isFinite(mean)) mean = weight = 0;
      weight = weight * kept + 1;
      output[i] = mean += (series[i] - mean) / weight;
    }
    memory.set([mean, weight]);
  },
};
