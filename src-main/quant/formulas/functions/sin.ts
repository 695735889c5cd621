import { eachValue, type FormulaFunction } from '../operation';

export const sin: FormulaFunction = {
  signature: 'sin(series)',
  help: 'The sine of an angle in radians.',
  group: 'Arithmetic and logic',
  example: 'sin(6.283185 * weekday() / 7)',
  ...eachValue(Math.sin),
};
