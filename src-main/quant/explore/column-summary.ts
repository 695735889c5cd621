import { quickselect } from 'd3-array';
import type { ColumnSummary } from '#shared/results/explore';
import { excessKurtosis } from '../statistics/kurtosis';
import { momentsOf, sampleVariance } from '../statistics/moments';
import { skew } from '../statistics/skew';
import { figureOf, presentValues } from './present';

const ascending = (one: unknown, other: unknown): number => (one as number) - (other as number);

export function extentOf(values: Float64Array): [number, number] {
  let [min, max] = [Infinity, -Infinity];
  for (let row = 0; row < values.length; row++) {
    if (values[row] < min) min = values[row];
    if (values[row] > max) max = values[row];
  }
  return [min, max];
}

/** By linear interpolation. Reorders the values. */
function quartilesOf(values: Float64Array): number[] {
  let settled = 0;
  return [0.25, 0.5, 0.75].map((share) => {
    if (values.length === 0) return NaN;
    const position = share * (values.length - 1);
    const below = Math.floor(position);
    quickselect(values, below, settled, values.length - 1, ascending);
    settled = below;
    if (position === below) return values[below];
    const [next] = extentOf(values.subarray(below + 1));
    return values[below] + (position - below) * (next - values[below]);
  });
}

/** Of the values that are not missing. */
export function summariseColumn(column: Float64Array): ColumnSummary {
  const values = presentValues(column);
  const moments = momentsOf(values);
  const [min, max] = extentOf(values).map(figureOf);
  const [q1, median, q3] = quartilesOf(values).map(figureOf);
  return {
    count: values.length,
    mean: figureOf(moments.mean),
    deviation: figureOf(Math.sqrt(sampleVariance(moments))),
    min,
    q1,
    median,
    q3,
    max,
    skew: figureOf(skew(moments)),
    kurtosis: figureOf(excessKurtosis(moments)),
  };
}
