import { pairLoop } from '../loops';
import type { FormulaFunction } from '../operation';

export const min: FormulaFunction = {
  signature: 'min(first, second)',
  help: 'The smaller of two values on the same bar.',
  group: 'Arithmetic and logic',
  example: 'min(open, close) - low',
  ...pairLoop('minimum'),
};
