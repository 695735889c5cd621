import { quantileSorted } from 'd3-array';
import type { Bin } from '#shared/results/events';

const BINS = 30;
const MOST_SAMPLED = 2000;
const TAIL = 0.01;

/** A histogram of all the values. Its end bins also hold the hundredth that lies beyond each. */
export function binsOf(values: Float64Array): Bin[] {
  if (values.length === 0) return [];
  const stride = Math.ceil(values.length / MOST_SAMPLED);
  const sample = Array.from({ length: Math.ceil(values.length / stride) }, (_, at) => values[at * stride]);
  sample.sort((a, b) => a - b);
  const [low, high] = [TAIL, 1 - TAIL].map((share) => quantileSorted(sample, share) ?? 0);
  const width = (high - low || Math.abs(low) || 1) / BINS;
  const bins = Array.from({ length: BINS }, (_, at) => ({
    from: low + at * width,
    to: low + (at + 1) * width,
    count: 0,
  }));
  for (const value of values)
    bins[Math.max(0, Math.min(BINS - 1, Math.floor((value - low) / width)))].count++;
  return bins;
}
