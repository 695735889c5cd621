import * as functions from './functions';
import type { FormulaFunction, Operation } from './operation';
import { ARITHMETIC, COMPARISONS, LOGIC } from './operators';
import * as parts from './parts';

/** What a formula may call. */
export const FUNCTIONS: Record<string, FormulaFunction> = { ...functions };

/** Those, the operators, and the parts that functions are made of. */
export const OPERATIONS: Record<string, Operation> = {
  ...FUNCTIONS,
  ...ARITHMETIC,
  ...COMPARISONS,
  ...LOGIC,
  ...parts,
};
