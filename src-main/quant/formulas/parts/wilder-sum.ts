import type { Operation } from '../operation';

/** Wilder's running sum, which TA-Lib starts from the plain sum of one value fewer than the length. */
export const wilderSum: Operation = {
  signature: 'wilderSum(series, length)',
  warmUp: (length) => length - 1,
  memorySize: () => 2,
  advance(memory, [length], output, series) {
    let seen = memory[0] || 0;
    let sum = memory[1];
    for (let i = 0; i < output.length; i++) {
      if (seen === 0) sum = 0;
      seen = Number.isNaN(series[i]) ? 0 : Math.min(seen + 1, length);
      sum = (seen === length ? sum - sum / length : sum) + series[i];
      output[i] = seen === length ? sum : NaN;
    }
    memory.set([seen, sum]);
  },
};
