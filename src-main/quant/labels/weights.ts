import type { Task } from '#shared/results/labels';
import type { WeightSettings } from '#shared/schema/weights';
import type { Bars } from '../bars/bars';
import { randomStream } from '../models/random-stream';
import { takeRows } from '../take';
import type { Labels } from './labels';
import { returnAttribution } from './return-attribution';
import { sequentialBootstrap } from './sequential-bootstrap';
import { uniqueness } from './uniqueness';

type Weighed = Pick<Labels, 'bar' | 'exitBar' | 'exitPrice' | 'label'>;

function sumOf(values: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}

/** Weights that are all 0, as on a flat price, become equal. */
function withMeanOfOne(weights: Float64Array): Float64Array {
  const mean = sumOf(weights) / weights.length;
  return weights.map((weight) => (mean > 0 ? weight / mean : 1));
}

/** Age is counted in uniqueness, so that a crowd of overlapping labels ages the rest no more than one would (4.7). */
function decayed(weights: Float64Array, unique: Float64Array, decay: number): Float64Array {
  const total = sumOf(unique);
  let upTo = 0;
  return weights.map((weight, row) => weight * (1 - decay * (1 - (upTo += unique[row]) / total)));
}

function balanced(weights: Float64Array, label: Float64Array): Float64Array {
  const totals = new Map<number, number>();
  weights.forEach((weight, row) => {
    if (weight > 0) totals.set(label[row], (totals.get(label[row]) ?? 0) + weight);
  });
  const share = sumOf(weights) / totals.size;
  return weights.map((weight, row) => (weight * share) / (totals.get(label[row]) ?? 1));
}

/** The weights of labels among themselves (López de Prado 2018, chapter 4), and their uniqueness. */
export function weighLabels(
  { type, decay, classBalance }: WeightSettings,
  labels: Weighed,
  bars: Bars,
  task: Task,
  seed: number,
): { weight: Float64Array; uniqueness: Float64Array } {
  const unique = uniqueness(labels.bar, labels.exitBar);
  let weight = {
    uniqueness: () => unique,
    returnAttribution: () => withMeanOfOne(returnAttribution(labels, bars.close)),
    sequentialBootstrap: () => sequentialBootstrap(labels.bar, labels.exitBar, randomStream(seed)),
    equal: () => new Float64Array(unique.length).fill(1),
  }[type]();
  if (decay > 0) weight = decayed(weight, unique, decay);
  if (classBalance && task === 'classification') weight = balanced(weight, labels.label);
  return { weight, uniqueness: unique };
}

/** Weights with a mean of 1 for some ascending rows, from their labels alone and no price after their known times. */
export function trainingWeights(
  settings: WeightSettings,
  { bar, exitBar, exitPrice, label }: Labels,
  rows: Uint32Array,
  bars: Bars,
  task: Task,
  seed: number,
): Float64Array {
  const labels = takeRows({ bar, exitBar, exitPrice, label }, rows);
  return withMeanOfOne(weighLabels(settings, labels, bars, task, seed).weight);
}
