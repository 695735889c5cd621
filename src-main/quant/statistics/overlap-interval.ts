import type { Interval } from '#shared/results/scores';
import type { LabelSpans } from '../validation/purge';
import { mean } from './mean';
import { T_975 } from './student-t';

/** With fewer degrees of freedom, there is no interval. */
export const LEAST_FREEDOM = 2;
/** Past this, Student's t is close to the normal, and more waves would only add bias. */
const MOST_WAVES = T_975.length;

/** The mean number of rows that start within a label's span, its own included. */
function meanOverlap({ time, knownTime }: LabelSpans): number {
  let total = 0;
  let end = 0;
  for (let row = 0; row < time.length; row++) {
    while (end > row && time[end - 1] >= knownTime[row]) end--;
    while (end <= row || (end < time.length && time[end] < knownTime[row])) end++;
    total += end - row;
  }
  return total / time.length;
}

/**
 * How many cosine waves over the rows are slow enough to see all the noise in a mean: the shortest is four labels
 * long. Where labels hardly overlap, the limit is the 0.4 n^⅔ of Lazarus, Lewis, Stock and Watson (2018).
 */
export function degreesOfFreedom(spans: LabelSpans): number {
  const rows = spans.time.length;
  return Math.floor(Math.min(rows / (2 * meanOverlap(spans)), 0.4 * rows ** (2 / 3), MOST_WAVES));
}

function cosineSum(values: Float64Array, centre: number, wave: number): number {
  const angle = (Math.PI * wave) / values.length;
  const turnCosine = Math.cos(angle);
  const turnSine = Math.sin(angle);
  let cosine = Math.cos(angle / 2);
  let sine = Math.sin(angle / 2);
  let sum = 0;
  for (let row = 0; row < values.length; row++) {
    sum += (values[row] - centre) * cosine;
    const turned = cosine * turnCosine - sine * turnSine;
    sine = sine * turnCosine + cosine * turnSine;
    cosine = turned;
  }
  return sum;
}

/** The mean of serially correlated values with its 95% interval, by the equal-weighted cosine estimate of long-run variance. */
export function meanInterval(values: Float64Array, freedom: number, inflation = 1): Interval {
  const estimate = mean(values);
  let squares = 0;
  for (let wave = 1; wave <= freedom; wave++) squares += cosineSum(values, estimate, wave) ** 2;
  const margin = (T_975[freedom - 1] * Math.sqrt((2 * inflation * squares) / freedom)) / values.length;
  return { estimate, low: estimate - margin, high: estimate + margin };
}
