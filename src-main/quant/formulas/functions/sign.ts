import type { FormulaFunction } from '../operation';

export const sign: FormulaFunction = {
  signature: 'sign(series)',
  help: '1 above zero, -1 below it, and 0 at it.',
  group: 'Arithmetic and logic',
  example: 'sign(close - open)',
  compute(output, series) {
    for (let i = 0; i < output.length; i++) output[i] = Math.sign(series[i]);
  },
};
