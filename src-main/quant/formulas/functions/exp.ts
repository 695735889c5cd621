import { finiteOrMissing, type FormulaFunction } from '../operation';

export const exp: FormulaFunction = {
  signature: 'exp(series)',
  help: 'The number e to the power of the value.',
  compute(output, series) {
    for (let i = 0; i < output.length; i++) output[i] = finiteOrMissing(Math.exp(series[i]));
  },
};
