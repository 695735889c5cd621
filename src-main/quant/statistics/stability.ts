import { momentsOf, sampleVariance } from './moments';

/** The sample deviation over the mean, which has no unit. 0 for a figure that never changes; NaN for a single one. */
export function variation(figures: ArrayLike<number>): number {
  const moments = momentsOf(figures);
  return Math.sqrt(sampleVariance(moments)) / moments.mean;
}

/** How much the variance changes from period to period. A period with under two values has none, and is left out. */
export function varianceVariation(periods: ArrayLike<number>[]): number {
  return variation(
    periods.filter(({ length }) => length > 1).map((values) => sampleVariance(momentsOf(values))),
  );
}
