// Read by both the kernels and their callers.

export const BINS = 256;

/** Features are binned, summed and searched in groups of this many, whose histograms fit the fastest cache. */
export const GROUP_FEATURES = 4;

/** Four int32: gradient, hessian, count and, in the cell of a single row, its number. */
export const CELL_BYTES = 16;

/** A group's histogram is ordered by bin, then by feature. */
export const BIN_BYTES = GROUP_FEATURES * CELL_BYTES;
export const GROUP_BYTES = BINS * BIN_BYTES;

// The 32-bit fields of the record of a group's best split. The last three have one lane for each feature.
export const SPLIT_MERIT = 0;
export const SPLIT_FEATURE = 1;
export const SPLIT_BIN = 2;
export const SPLIT_GRADIENTS = 4;
export const SPLIT_HESSIANS = 8;
export const SPLIT_COUNTS = 12;
export const SPLIT_FIELDS = 16;
