import { roundedFeature } from '#quant/features/feature-column';
import { uniqueness } from '#quant/labels/uniqueness';
import type { FeatureColumns, LabelledRows } from '#quant/models/learner';
import { evaluate } from '#quant/statistics/evaluate';
import { take, takeRows } from '#quant/take';
import type { Evaluation } from '#shared/results/models';
import type { Dataset } from './stages/dataset-stage';
import type { FoldResult } from './stages/fold-stage';

/** Rounded to float32, so that the exported model sees the very numbers that were trained and scored on. */
export function featuresOf({ features }: Dataset, rows: Uint32Array): FeatureColumns {
  return features.map((column) => roundedFeature(column, rows));
}

function classesOf({ labels }: Dataset, rows: Uint32Array, classes: number[]): Uint8Array {
  return new Uint8Array(rows.length).map((_, place) => classes.indexOf(labels.label[rows[place]]));
}

/** Some rows as a learner takes them. Their weights come from their own labels alone, so no later label leaks in. */
export function labelledRows(dataset: Dataset, rows: Uint32Array, classes: number[]): LabelledRows {
  const unique = uniqueness(take(dataset.labels.bar, rows), take(dataset.labels.exitBar, rows));
  const mean = unique.reduce((sum, weight) => sum + weight, 0) / rows.length;
  return {
    features: featuresOf(dataset, rows),
    targets: Float64Array.from(classesOf(dataset, rows, classes)),
    weights: unique.map((weight) => weight / mean),
  };
}

export function classesAmong({ labels }: Dataset, ...parts: Uint32Array[]): number[] {
  return [...new Set(parts.flatMap((rows) => [...new Set(take(labels.label, rows))]))].sort((a, b) => a - b);
}

/** Probabilities over more classes than the model has: it gives the others none. */
function widened(probabilities: Float64Array, known: number[], classes: number[]): Float64Array {
  const places = known.map((label) => classes.indexOf(label));
  const wide = new Float64Array((probabilities.length / known.length) * classes.length);
  probabilities.forEach((probability, at) => {
    wide[Math.floor(at / known.length) * classes.length + places[at % known.length]] = probability;
  });
  return wide;
}

export function scoreRows(
  dataset: Dataset,
  { classes: known, fold }: FoldResult,
  rows: Uint32Array,
  probabilities: Float64Array,
): Evaluation {
  const classes = classesAmong(dataset, fold.rows.train, fold.rows.validation, rows);
  const trainCounts = classes.map(() => 0);
  for (const index of classesOf(dataset, fold.rows.train, classes)) trainCounts[index]++;
  const { time, knownTime, entryPrice, move } = takeRows(dataset.labels, rows);
  const hasReturns = entryPrice.every((price) => price > 0);
  return evaluate({
    classes,
    trainShares: trainCounts.map((count) => count / fold.rows.train.length),
    truth: classesOf(dataset, rows, classes),
    probabilities: widened(probabilities, known, classes),
    move: move.map((change, row) => change / (hasReturns ? entryPrice[row] : 1)),
    time,
    knownTime,
  });
}
