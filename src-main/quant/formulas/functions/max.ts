import { pairLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const max: FormulaFunction = {
  signature: 'max(first, second)',
  help: 'The larger of two values on the same bar.',
  group: 'Arithmetic and logic',
  example: 'high - max(open, close)',
  ...pairLoop('maximum'),
};
