import type { Operation } from '../operation';

/** A measure of spread, or 0 where it is so small beside the level that it comes of rounding. */
export const beyondRounding: Operation = {
  signature: 'beyondRounding(spread, level)',
  formula: 'spread * (spread > 1e-12 * abs(level))',
};
