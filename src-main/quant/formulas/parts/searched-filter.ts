import { filterParameters, searchDifference } from '../fitted/search-difference';
import { fractionalFilter } from './fractional-filter';
import type { Fitted } from '../operation';

/** A fractional filter that always waits for as many values as the widest one that the search can choose. */
export const searchedFilter: Fitted = {
  ...fractionalFilter,
  fit(runs, reach, _width, _d, tolerance) {
    const search = searchDifference(runs, tolerance);
    return { parameters: filterParameters(reach, search.d, tolerance), search };
  },
};
