import type { Operation } from '../operation';

/** The second input where the first is not 0, and the third where it is. */
export const choose: Operation = {
  compute(output, condition, first, second) {
    for (let i = 0; i < output.length; i++) {
      output[i] = Number.isNaN(condition[i]) ? NaN : condition[i] === 0 ? second[i] : first[i];
    }
  },
};
