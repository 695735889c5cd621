import type { FormulaFunction } from '../operation';

export const clip: FormulaFunction = {
  signature: 'clip(series, least, most)',
  help: 'The value, kept between two bounds.',
  group: 'Arithmetic and logic',
  example: 'clip(zScore(close, 20), -3, 3)',
  formula: 'min(max(series, least), most)',
};
