import { finiteOrMissing, zeroOrMissing, type Pointwise } from '../operation';

/** 100 × part / whole, and 0 where the whole is 0, as TA-Lib's indicators have it. */
export const percentOf: Pointwise = {
  compute(output, part, whole) {
    for (let i = 0; i < output.length; i++) {
      output[i] = whole[i] === 0 ? zeroOrMissing(part[i]) : finiteOrMissing(100 * (part[i] / whole[i]));
    }
  },
};
