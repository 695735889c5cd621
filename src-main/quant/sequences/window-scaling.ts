import { rowRange } from '../row-numbers';
import { cutWindows } from './cut-windows';
import { type SequenceRows, type WindowScaling, windowCount, windowSize } from './sequence-rows';

/** In deviations. Returns have fat tails, and one bar of 50 deviations would swamp its batch. */
const LIMIT = 8;
const MOST_WINDOWS = 10_000;
/** A spread below this share of the mean is float32's rounding. */
const ROUNDING = 1e-7;

/**
 * The mean and deviation of each channel's features, over evenly spaced windows of these rows.
 * @param isByStep For each channel, whether its steps differ in length, so that each needs its own.
 */
export function fitWindowScaling(raw: SequenceRows, isByStep: boolean[]): WindowScaling {
  const [count, size] = [windowCount(raw), windowSize(raw)];
  const width = size / raw.steps;
  const groups = rowRange(0, size).map((at) =>
    isByStep[Math.floor((at % width) / raw.features.length)] ? at : at % width,
  );
  const [counts, means, squares] = [0, 0, 0].map(() => new Float64Array(size));
  const window = new Float32Array(size);
  const draws = Math.min(count, MOST_WINDOWS);
  for (let draw = 0; draw < draws; draw++) {
    cutWindows(raw, [Math.floor((draw * count) / draws)], window);
    for (let at = 0; at < size; at++) {
      const group = groups[at];
      const gap = window[at] - means[group];
      means[group] += gap / ++counts[group];
      squares[group] += gap * (window[at] - means[group]);
    }
  }
  return {
    centre: Array.from(groups, (group) => Math.fround(means[group])),
    factor: Array.from(groups, (group) => {
      const deviation = Math.sqrt(squares[group] / counts[group]);
      const factor = Math.fround(1 / deviation);
      return deviation > ROUNDING * Math.abs(means[group]) && Number.isFinite(factor) ? factor : 0;
    }),
    limit: LIMIT,
  };
}
