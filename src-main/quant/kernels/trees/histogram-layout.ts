// Read by both the kernels and their callers.

export const BINS = 256;

/** Features are binned, summed and searched in groups of this many, whose histograms fit the fastest cache. */
export const GROUP_FEATURES = 4;

/** Four int32: gradient, hessian, count and, in the cell of a single row, its number. */
export const CELL_BYTES = 16;

/** A group's histogram is ordered by bin, then by feature. */
export const BIN_BYTES = GROUP_FEATURES * CELL_BYTES;
export const GROUP_BYTES = BINS * BIN_BYTES;
