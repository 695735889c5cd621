import type { Curve } from '#shared/results/comparison';
import { normalCdf, normalScore } from './normal';

/** A Q-Q plot of ascending values. Its `most` points are evenly spaced in the normal's quantile, so the tails are kept. */
export function normalQuantiles(sorted: Float64Array, most: number): Curve {
  const count = sorted.length;
  const lowest = normalScore(0, count);
  const rankAt = (point: number): number =>
    Math.round(normalCdf(lowest * (1 - (2 * point) / (most - 1))) * (count + 0.25) - 0.625);
  const ranks = [...new Set(Array.from({ length: most }, (_, point) => Math.abs(rankAt(point))))];
  return { x: ranks.map((rank) => normalScore(rank, count)), y: ranks.map((rank) => sorted[rank]) };
}
