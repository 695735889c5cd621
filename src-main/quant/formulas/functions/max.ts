import { pairLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const max: FormulaFunction = {
  signature: 'max(first, second)',
  help: 'The larger of two values on the same bar.',
  ...pairLoop('maximum'),
};
