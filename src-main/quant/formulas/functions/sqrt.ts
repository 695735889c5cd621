import type { FormulaFunction } from '../operation';

export const sqrt: FormulaFunction = {
  signature: 'sqrt(series)',
  help: 'The square root; missing below zero.',
  compute(output, series) {
    for (let i = 0; i < output.length; i++) output[i] = Math.sqrt(series[i]);
  },
};
