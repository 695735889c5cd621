import { fractionalWeights } from '../fractional-weights';
import type { FormulaFunction } from '../operation';

export const fracDiff: FormulaFunction = {
  signature: 'fracDiff(series, d?, tolerance = 1e-4)',
  help: 'The fractional difference of order d, without weights below the tolerance. With no d, it is leastFracDiff.',
  group: 'Normalising',
  example: 'fracDiff(log(close), 0.4)',
  expand(build, inputs, d, tolerance) {
    if (Number.isNaN(d)) return build.apply('leastFracDiff', inputs, tolerance);
    const width = fractionalWeights(d, tolerance).length;
    return build.apply('fractionalFilter', inputs, width, width, d, tolerance);
  },
};
