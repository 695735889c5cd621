import type { FormulaFunction } from '../operation';

export const max: FormulaFunction = {
  signature: 'max(first, second)',
  help: 'The larger of two values on the same bar.',
  compute(output, first, second) {
    for (let i = 0; i < output.length; i++) output[i] = Math.max(first[i], second[i]);
  },
};
