import type { FormulaFunction } from '../operation';

export const not: FormulaFunction = {
  signature: 'not(condition)',
  help: '1 where the condition is 0, and 0 elsewhere.',
  expand: (build, [condition]) => build.apply('==', [condition, build.constant(0)]),
};
