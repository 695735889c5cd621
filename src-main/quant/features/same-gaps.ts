import { InputError } from '#shared/input-error';
import type { Formula } from '../formulas/formula-error';

/** Rows are chosen before anything is fitted, so a fit must neither take a value away nor give one that was missing. */
export function checkSameGaps(unfitted: Float64Array, fitted: Float64Array, formula: Formula): void {
  if (fitted.every((value, place) => Number.isNaN(value) === Number.isNaN(unfitted[place]))) return;
  throw new InputError(
    `Whether the formula "${formula.name}" has a value depends on what is fitted, and all folds must have the same rows. ` +
      'Guard its logarithm, root or division, as in log(max(x, 1e-12)), or give fracDiff a d.',
    formula.setting,
  );
}
