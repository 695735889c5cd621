import { eachValue, type FormulaFunction } from '../operation';

export const cos: FormulaFunction = {
  signature: 'cos(series)',
  help: 'The cosine of an angle in radians.',
  group: 'Arithmetic and logic',
  example: 'cos(6.283185 * timeOfDay())',
  ...eachValue(Math.cos),
};
