import { filterParameters, searchReach } from '../fitted/search-difference';
import type { FormulaFunction } from '../operation';

/** A d of 0.5 stands in until it is fitted. */
export const leastFracDiff: FormulaFunction = {
  signature: 'leastFracDiff(series, tolerance = 1e-4)',
  help: 'The fractional difference by the least d that makes the training rows stationary.',
  group: 'Normalising',
  example: 'leastFracDiff(log(close), 0.001)',
  expand: (build, inputs, tolerance) =>
    build.apply('searchedFilter', inputs, ...filterParameters(searchReach(tolerance), 0.5, tolerance)),
};
