import type { BandScore } from '#shared/results/scores';
import type { Bands } from '../networks/bands';
import { rowRange } from '../row-numbers';
import { take } from '../take';
import { mean } from './mean';
import { within } from './metric-intervals';
import { LEAST_FREEDOM, meanInterval } from './overlap-interval';

/**
 * Of the rows that have a band, which is NaN for any other.
 * @param freedom From `degreesOfFreedom`.
 */
export function bandScore({ low, high }: Bands, truth: Float64Array, freedom: number): BandScore | undefined {
  const rows = rowRange(0, truth.length).filter((row) => !Number.isNaN(low[row]));
  if (rows.length === 0) return undefined;
  const inside = take(
    truth.map((label, row) => Number(label >= low[row] && label <= high[row])),
    rows,
  );
  return {
    coverage: mean(inside),
    width: mean(
      take(
        high.map((top, row) => top - low[row]),
        rows,
      ),
    ),
    ...(freedom >= LEAST_FREEDOM && { interval: within(meanInterval(inside, freedom), [0, 1]) }),
  };
}
