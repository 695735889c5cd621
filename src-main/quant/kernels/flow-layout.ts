// The work space of the flow kernel, in bytes. A pair is two float64: how far buyers have led, and how far sellers.

export const PAIR_BYTES = 16;
/** Ticks are traced this many at a time, which keeps their path in the processor's cache. */
export const PIECE_TICKS = 4096;

/** The pair after the last tick traced. */
export const POSITION = 0;
export const LAST_PRICE = 16;
/** The sign of the last change of price. */
export const LAST_MOVE = 24;
/** Three pairs: what a unit of a sale, of an unknown side and of a buy adds. */
export const WEIGHTS = 32;
/** The highest pair of the piece, of each 256 of its ticks, and of each 16. */
export const PEAK = 80;
export const LARGE_PEAKS = 96;
export const SMALL_PEAKS = LARGE_PEAKS + (PIECE_TICKS >> 8) * PAIR_BYTES;
/** The pair after each tick. */
export const PATH = SMALL_PEAKS + (PIECE_TICKS >> 4) * PAIR_BYTES;
export const WORK_BYTES = PATH + PIECE_TICKS * PAIR_BYTES;

/** A rung of the ladder, in float64: the pair at which its open bar began, and then these. */
export const RUNG_THRESHOLD = 2;
export const RUNG_BARS = 3;
export const RUNG_BUDGET = 4;
export const RUNG_TICKS = 5;
export const RUNG_FIGURES = 6;
