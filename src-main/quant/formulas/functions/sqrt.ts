import type { FormulaFunction } from '../operation';

export const sqrt: FormulaFunction = {
  signature: 'sqrt(series)',
  help: 'The square root; missing below zero.',
  group: 'Arithmetic and logic',
  example: 'sqrt(volume)',
  compute(output, series) {
    for (let i = 0; i < output.length; i++) output[i] = Math.sqrt(series[i]);
  },
};
