import { normalQuantile } from '../statistics/normal';

/** The correlation of this many independent pairs stays within ± this, 95% of the time. */
export const chanceBand = (count: number): number => normalQuantile(0.975) / Math.sqrt(count);

/** Pearson's correlation of `values` with `other` as it was `lag` rows earlier, over the rows that have both. */
export function laggedCorrelation(
  values: Float64Array,
  other: Float64Array,
  lag: number,
): { correlation: number; count: number } {
  const end = Math.min(values.length, values.length + lag);
  let first = Math.max(0, lag);
  while (first < end && Number.isNaN(values[first] + other[first - lag])) first++;
  // Measuring from one of the pairs keeps a large mean from swamping a small spread.
  const [originX, originY] = [values[first], other[first - lag]];
  let [count, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
  for (let row = first; row < end; row++) {
    const one = values[row] - originX;
    const two = other[row - lag] - originY;
    if (Number.isNaN(one + two)) continue;
    count++;
    x += one;
    y += two;
    xx += one * one;
    yy += two * two;
    xy += one * two;
  }
  const spread = Math.sqrt(xx - (x * x) / count) * Math.sqrt(yy - (y * y) / count);
  return { correlation: Math.max(-1, Math.min(1, (xy - (x * y) / count) / spread)), count };
}
