import type { FormulaFunction } from '../operation';

export const min: FormulaFunction = {
  signature: 'min(first, second)',
  help: 'The smaller of two values on the same bar.',
  compute(output, first, second) {
    for (let i = 0; i < output.length; i++) output[i] = Math.min(first[i], second[i]);
  },
};
