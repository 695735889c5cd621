import { mean } from './mean';

/** The mean, and the means of the second, third and fourth powers of the distances from it. */
export interface Moments {
  count: number;
  mean: number;
  second: number;
  third: number;
  fourth: number;
}

/** The mean, less the rounding error of its sum, which matters where the values differ only in their last digits. */
export function refinedMean(values: ArrayLike<number>): number {
  const rough = mean(values);
  let excess = 0;
  for (let at = 0; at < values.length; at++) excess += values[at] - rough;
  return rough + excess / values.length;
}

/** All are NaN if there are no values, or if any is NaN. */
export function momentsOf(values: ArrayLike<number>): Moments {
  const count = values.length;
  const centre = refinedMean(values);
  let [second, third, fourth] = [0, 0, 0];
  for (let at = 0; at < count; at++) {
    const distance = values[at] - centre;
    const square = distance * distance;
    second += square;
    third += square * distance;
    fourth += square * square;
  }
  return { count, mean: centre, second: second / count, third: third / count, fourth: fourth / count };
}

/** Divides by one less than the count. */
export function sampleVariance({ count, second }: Moments): number {
  return (second * count) / (count - 1);
}
