import { roundedFeature } from '#quant/features/feature-column';
import { trainingWeights } from '#quant/labels/weights';
import type { FeatureColumns, LabelledRows } from '#quant/models/learner';
import { ascendingOrder, rowRange } from '#quant/row-numbers';
import { joined, take } from '#quant/take';
import type { Fold } from '#quant/validation/folds';
import { purge } from '#quant/validation/purge';
import { runsOf } from '#quant/validation/row-runs';
import { targetScale } from '#quant/validation/target-scale';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '../load-study';
import { hasWindows } from '../sequences/row-windows';
import { shiftedStudies } from '../shifted-studies';
import { barsStage } from '../stages/bars-stage';
import { type Dataset, datasetStage } from '../stages/dataset-stage';

/** How labels become a learner's targets. */
export interface Targeting {
  classes: number[];
  targetWindow?: number;
}

export interface TracedRows extends LabelledRows {
  /** Each row's number among the rows of the data set, followed by those of each shifted series in turn. */
  origins: Uint32Array;
}

export interface TimedRows extends TracedRows {
  time: Float64Array;
}

/** Rounded to float32, so that the exported model sees the very numbers that were trained and scored on. */
export function featuresOf({ features }: Dataset, rows: Uint32Array): FeatureColumns {
  return features.map((column) => roundedFeature(column, rows));
}

/** The data set with its fitted features, such as a searched d, learned on these rows alone. */
export async function datasetFittedOn(loaded: LoadedStudy, rows: Uint32Array, job: Job): Promise<Dataset> {
  const { bar } = (await datasetStage(loaded).get(job)).labels;
  const spans = runsOf(rows).map((run) => ({ fromBar: bar[run[0]], toBar: bar[run[run.length - 1]] + 1 }));
  return datasetStage(loaded, spans).get(job);
}

/** Of every row of the data set. NaN for a class that is not among them, or a label without a full window before it. */
function targetsOf({ labels }: Dataset, { classes, targetWindow }: Targeting): Float64Array {
  if (classes.length > 0)
    return labels.label.map((label) => (classes.includes(label) ? classes.indexOf(label) : NaN));
  if (targetWindow === undefined) return labels.label;
  const { centre, deviation } = targetScale(labels, targetWindow);
  return labels.label.map((label, row) =>
    deviation[row] > 0 ? (label - centre[row]) / deviation[row] : NaN,
  );
}

/** Those of some rows that have a target. Their weights come from their own labels alone, so no other leaks in. */
export async function labelledRows(
  loaded: LoadedStudy,
  dataset: Dataset,
  wanted: Uint32Array,
  targeting: Targeting,
  job: Job,
): Promise<TimedRows> {
  const { weights, seed } = loaded.study;
  const { bars } = await barsStage(loaded).get(job);
  const targets = targetsOf(dataset, targeting);
  const rows = wanted.filter((row) => !Number.isNaN(targets[row]));
  return {
    origins: rows,
    time: take(dataset.labels.time, rows),
    features: featuresOf(dataset, rows),
    targets: take(targets, rows),
    weights: trainingWeights(weights, dataset.labels, rows, bars, dataset.task, seed),
  };
}

/** The rows of each shifted series that fall among a fold's training rows, purged as those were. */
export async function shiftedRows(
  loaded: LoadedStudy,
  { labels: { time } }: Dataset,
  { rows: { train }, barred }: Fold,
  targeting: Targeting,
  job: Job,
): Promise<TimedRows[]> {
  const lastTime = time[train[train.length - 1]];
  const parts = [];
  let end = time.length;
  for (const shifted of shiftedStudies(loaded)) {
    const { labels } = await datasetStage(shifted).get(job);
    const first = end;
    end += labels.time.length;
    const isFull = await hasWindows(shifted, job);
    const rows = purge(rowRange(0, labels.time.length), barred, labels).filter(
      (row) => labels.time[row] <= lastTime && isFull(row),
    );
    if (rows.length === 0) continue;
    const part = await labelledRows(shifted, await datasetFittedOn(shifted, rows, job), rows, targeting, job);
    parts.push({ ...part, origins: part.origins.map((row) => first + row) });
  }
  return parts;
}

export function inTimeOrder(parts: TimedRows[]): TracedRows {
  if (parts.length === 1) return parts[0];
  const time = joined(parts.map((part) => part.time));
  const order = ascendingOrder(time);
  return {
    features: parts[0].features.map((_, column) =>
      take(joined(parts.map(({ features }) => features[column])), order),
    ),
    origins: take(joined(parts.map(({ origins }) => origins)), order),
    targets: take(joined(parts.map(({ targets }) => targets)), order),
    weights: take(joined(parts.map(({ weights }) => weights)), order),
  };
}
