// The memory of a filter, in bytes. Weights and values are cut into blocks on a fixed grid.

export const BLOCK = 128;
export const SPECTRUM_BYTES = 16 * BLOCK;

/** How many values in a row were not missing. */
export const SEEN = 0;
/** How many values the present block holds. */
export const FILLED = 8;
/** The place in the ring of the last finished block. */
export const NEWEST = 16;
export const HEAD_WEIGHTS = 64;
/** The last finished block for a short filter, and zeros for a long one. */
export const VALUES_BEFORE = HEAD_WEIGHTS + 8 * BLOCK;
export const VALUES = VALUES_BEFORE + 8 * BLOCK;
export const SUMS = VALUES + 8 * BLOCK;
/** In its real parts, what the finished blocks add to each result of the present one. */
export const CARRIED = SUMS + 8 * BLOCK;
export const ROOTS = CARRIED + SPECTRUM_BYTES;
/** A table of the spectrum of each block of weights, then one, used as a ring, of the spectra of as many finished blocks. */
export const SPECTRA = ROOTS + SPECTRUM_BYTES;
