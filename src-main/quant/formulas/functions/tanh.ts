import { eachValue, type FormulaFunction } from '../operation';

export const tanh: FormulaFunction = {
  signature: 'tanh(series)',
  help: 'The hyperbolic tangent, which squeezes any value to between -1 and 1.',
  group: 'Arithmetic and logic',
  example: 'tanh(zScore(close, 20))',
  ...eachValue(Math.tanh),
};
