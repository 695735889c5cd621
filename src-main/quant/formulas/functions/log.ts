import { finiteOrMissing, type FormulaFunction } from '../operation';

export const log: FormulaFunction = {
  signature: 'log(series)',
  help: 'The natural logarithm; missing at or below zero.',
  group: 'Arithmetic and logic',
  example: 'log(close / open)',
  compute(output, series) {
    for (let i = 0; i < output.length; i++) output[i] = finiteOrMissing(Math.log(series[i]));
  },
};
