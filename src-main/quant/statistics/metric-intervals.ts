import type { Interval, MetricName, Metrics, Scores } from '#shared/results/scores';
import { mean } from './mean';
import { T_975 } from './student-t';

const LEAST_BATCHES = 3;
const MOST_BATCHES = 12;
const RANGES: Partial<Record<MetricName, [number, number]>> = {
  logLoss: [0, Infinity],
  mse: [0, Infinity],
  mae: [0, Infinity],
  r2: [-Infinity, 1],
};

export function within({ estimate, low, high }: Interval, [least, most]: [number, number]): Interval {
  return { estimate, low: Math.max(low, least), high: Math.min(high, most) };
}

/**
 * Intervals by batch means, which suit scores that are no mean over rows: the rows are cut, in time order, into
 * batches at least four labels long, and the batches' scores show the noise.
 *
 * @param freedom From `degreesOfFreedom`.
 */
export function metricIntervals(
  whole: Metrics,
  rows: number,
  freedom: number,
  metricsOf: (from: number, to: number) => Metrics,
): Scores['intervals'] {
  const count = Math.min(MOST_BATCHES, Math.floor(freedom / 2));
  const edge = (batch: number): number => Math.round((batch * rows) / count);
  const batches = Array.from({ length: count }, (_, batch) => metricsOf(edge(batch), edge(batch + 1)));
  const intervals: Scores['intervals'] = {};
  for (const [name, estimate] of Object.entries(whole) as [MetricName, number | null][]) {
    const values = batches.flatMap((batch) => batch[name] ?? []);
    if (estimate === null || values.length < LEAST_BATCHES) continue;
    const centre = mean(values);
    const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
    const margin = T_975[values.length - 2] * error;
    intervals[name] = within(
      { estimate, low: estimate - margin, high: estimate + margin },
      RANGES[name] ?? [0, 1],
    );
  }
  return intervals;
}
