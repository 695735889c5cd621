import { firstAtLeast } from '../first-at-least';
import { advanceThrough, startFormulas } from '../formulas/advance';
import { Graph } from '../formulas/graph';
import { schedule } from '../formulas/schedule';
import type { Labels } from '../labels/labels';
import { ascendingOrder } from '../row-numbers';
import { take } from '../take';

/** For each row, the mean and deviation of the last labels known before its time; NaN while there are too few. */
export interface TargetScale {
  centre: Float64Array;
  deviation: Float64Array;
}

export function targetScale(
  { time, knownTime, label }: Pick<Labels, 'time' | 'knownTime' | 'label'>,
  window: number,
): TargetScale {
  const order = ascendingOrder(knownTime);
  const inputs = { closeTime: take(knownTime, order), label: take(label, order) };
  const graph = new Graph();
  const results = ['sma', 'std'].map((name) => graph.apply(name, [graph.column('label')], window));
  // One place later, so that a count of known labels finds the window that ends with them.
  const rolling = results.map(() => new Float64Array(time.length + 1).fill(NaN));
  advanceThrough(startFormulas(schedule(graph.nodes, results)), inputs, (result, values, first) =>
    rolling[result].set(values, first + 1),
  );
  const known = time.map((instant) => firstAtLeast(inputs.closeTime, instant));
  return { centre: take(rolling[0], known), deviation: take(rolling[1], known) };
}
