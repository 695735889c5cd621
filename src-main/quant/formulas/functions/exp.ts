import { finiteOrMissing, type FormulaFunction } from '../operation';

export const exp: FormulaFunction = {
  signature: 'exp(series)',
  help: 'The number e to the power of the value.',
  group: 'Arithmetic and logic',
  example: 'exp(-abs(zScore(close, 20)))',
  compute(output, series) {
    for (let i = 0; i < output.length; i++) output[i] = finiteOrMissing(Math.exp(series[i]));
  },
};
