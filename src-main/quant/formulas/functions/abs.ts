import type { FormulaFunction } from '../operation';

export const abs: FormulaFunction = {
  signature: 'abs(series)',
  help: 'The value without its sign.',
  group: 'Arithmetic and logic',
  example: 'abs(close - open)',
  compute(output, series) {
    for (let i = 0; i < output.length; i++) output[i] = Math.abs(series[i]);
  },
};
