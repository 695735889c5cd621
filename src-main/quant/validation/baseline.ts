import type { BaselineKind } from '#shared/results/models';
import type { Labels } from '../labels/labels';
import { mean } from '../statistics/mean';
import { squaredErrorsOf } from '../statistics/regression';
import { take } from '../take';

type Known = Pick<Labels, 'label' | 'unchanged'>;

/** The mean replaces "no change" only if its squared error is below this share of the other's. */
const CLEARLY_LESS = 0.9;

/** The first rows of a formula have no earlier value to keep, and take the training mean. */
function noChangeOf(unchanged: Float64Array, rows: Uint32Array, trainLabels: Float64Array): Float64Array {
  const usual = mean(trainLabels);
  return take(unchanged, rows).map((value) => (Number.isNaN(value) ? usual : value));
}

/**
 * For numbers, no change, unless the training rows show their mean to be the harder one to beat: of pure noise,
 * the last value is twice as wrong as the mean, and beating it is no skill.
 */
export function baselineKind(
  { label, unchanged }: Known,
  train: Uint32Array,
  classes: number[],
): BaselineKind {
  if (classes.length > 0) return 'classShares';
  if (take(unchanged, train).every(Number.isNaN)) return 'mean';
  const labels = take(label, train);
  const errorOf = (guesses: Float64Array): number => mean(squaredErrorsOf(labels, guesses));
  const ofMean = errorOf(new Float64Array(train.length).fill(mean(labels)));
  return ofMean < CLEARLY_LESS * errorOf(noChangeOf(unchanged, train, labels)) ? 'mean' : 'noChange';
}

/** What the baseline gives for some rows, laid out as a model's outputs are. */
export function baselineOutputs(
  kind: BaselineKind,
  { label, unchanged }: Known,
  train: Uint32Array,
  rows: Uint32Array,
  classes: number[],
): Float64Array {
  const labels = take(label, train);
  if (kind === 'noChange') return noChangeOf(unchanged, rows, labels);
  const each =
    kind === 'mean' ? [mean(labels)] : classes.map((own) => mean(labels.map((one) => Number(one === own))));
  return new Float64Array(rows.length * each.length).map((_, place) => each[place % each.length]);
}
