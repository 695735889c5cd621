import { eachValue, type FormulaFunction } from '../operation';

export const floor: FormulaFunction = {
  signature: 'floor(series)',
  help: 'The value rounded down to a whole number.',
  group: 'Arithmetic and logic',
  example: 'floor(rsi(close, 14) / 10)',
  ...eachValue(Math.floor),
};
