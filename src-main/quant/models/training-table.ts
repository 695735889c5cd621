import { InputError } from '#shared/input-error';
import type { Arena } from '../kernels/arena';
import type { LabelledRows } from './learner';
import type { OutputShape } from './outputs';

/** Each part of a table is padded to a multiple of this many rows, so that kernels have no odd rows to finish. */
const ROW_MULTIPLE = 16;

/** The training rows that have weight, then the validation rows, in a kernel's memory. Padding has no weight. */
export interface TrainingTable extends OutputShape {
  trainRows: number;
  validationStart: number;
  validationRows: number;
  /** The length of every column, padding included. */
  rows: number;
  /** One after another in memory. A learner may overwrite them. */
  features: Float32Array[];
  /** Indices into `learnedClasses`, or -1; or standardised numbers. */
  targets: Float64Array;
  weights: Float32Array;
  /** The training weight of each learned class. */
  classWeights: number[];
  trainWeight: number;
  validationWeight: number;
}

export interface TrainingRows {
  /** 0 for regression. */
  classCount: number;
  train: LabelledRows;
  validation: LabelledRows;
}

export const padded = (rows: number): number => Math.ceil(rows / ROW_MULTIPLE) * ROW_MULTIPLE;

/** Less counts as none, since float32 products of it would vanish. */
const LEAST_WEIGHT = 1e-30;

function hasWeightless(weights: Float64Array): boolean {
  for (let row = 0; row < weights.length; row++) if (weights[row] < LEAST_WEIGHT) return true;
  return false;
}

/** A training row without weight is left out, so that it moves no bin, fills no leaf and is nobody's neighbour. */
export function withWeight<Column extends Float32Array | Float64Array | Uint32Array>(
  column: Column,
  weights: Float64Array,
): Column {
  return column.filter((_, row) => weights[row] >= LEAST_WEIGHT) as Column;
}

function outputShape(classCount: number, targets: Float64Array, weights: Float64Array): OutputShape {
  const learnedClasses = [...Array(classCount).keys()].filter((k) => targets.includes(k));
  if (targets.length === 0 || learnedClasses.length === 1) {
    const lack = targets.length === 0 ? 'No training row has any weight' : 'Only one class has any weight';
    throw new InputError(`${lack}, so there is nothing to learn. Change the labels or weights.`, 'labels');
  }
  if (classCount > 0) return { classCount, learnedClasses, targetMean: 0, targetSpread: 1 };
  let total = 0;
  let mean = 0;
  let squares = 0;
  targets.forEach((target, row) => {
    const gap = target - mean;
    const weight = Math.fround(weights[row]);
    total += weight;
    mean += gap * (weight / total);
    squares += weight * gap * (target - mean);
  });
  return { classCount, learnedClasses, targetMean: mean, targetSpread: Math.sqrt(squares / total) || 1 };
}

/** Returns the rows' weight in each class; numbers count as one. */
function copyLabels(
  table: TrainingTable,
  targets: Float64Array,
  weights: Float64Array,
  start: number,
): Float64Array {
  const { classCount, learnedClasses, targetMean, targetSpread } = table;
  const indices = Int32Array.from({ length: classCount }, (_, k) => learnedClasses.indexOf(k));
  const totals = new Float64Array(Math.max(classCount, 1));
  const copied = table.targets.subarray(start);
  table.weights.set(weights, start);
  for (let row = 0; row < targets.length; row++) {
    const own = classCount > 0 ? targets[row] | 0 : 0;
    copied[row] = classCount > 0 ? indices[own] : (targets[row] - targetMean) / targetSpread;
    totals[own] += Math.fround(weights[row]);
  }
  return totals;
}

/** A table with its targets and weights, whose features are still to be copied. */
export function layOutTable(arena: Arena, { classCount, train, validation }: TrainingRows): TrainingTable {
  const isAnyWeightless = hasWeightless(train.weights);
  const [targets, weights] = [train.targets, train.weights].map((column) =>
    isAnyWeightless ? withWeight(column, train.weights) : column,
  );
  const validationStart = padded(targets.length);
  const rows = validationStart + padded(validation.targets.length);
  const cells = arena.array(Float32Array, rows * train.features.length);
  const table: TrainingTable = {
    ...outputShape(classCount, targets, weights),
    trainRows: targets.length,
    validationStart,
    validationRows: validation.targets.length,
    rows,
    features: train.features.map((_, feature) => cells.subarray(feature * rows, (feature + 1) * rows)),
    targets: arena.array(Float64Array, rows).fill(0),
    weights: arena.array(Float32Array, rows).fill(0),
    classWeights: [],
    trainWeight: 0,
    validationWeight: 0,
  };
  const trainWeights = copyLabels(table, targets, weights, 0);
  const validationWeights = copyLabels(table, validation.targets, validation.weights, validationStart);
  table.classWeights = table.learnedClasses.map((k) => trainWeights[k]);
  table.trainWeight = trainWeights.reduce((sum, weight) => sum + weight);
  table.validationWeight = validationWeights.reduce((sum, weight) => sum + weight);
  return table;
}

export function copyFeature(
  table: TrainingTable,
  { train, validation }: TrainingRows,
  feature: number,
): void {
  const { trainRows, validationStart, validationRows } = table;
  const column = table.features[feature];
  const values = train.features[feature];
  column.set(values.length === trainRows ? values : withWeight(values, train.weights));
  if (validationRows > 0) column.set(validation.features[feature], validationStart);
  column.fill(column[0], trainRows, validationStart).fill(column[0], validationStart + validationRows);
}

/** The part of a column that belongs to the validation rows. */
export function watchedPart<Column extends Float32Array | Float64Array>(
  { validationStart, validationRows }: TrainingTable,
  column: Column,
): Column {
  return column.subarray(validationStart, validationStart + validationRows) as Column;
}

/** The scores that give the training rows' mean number, or their shares of the classes. */
export function priorShares({ classCount, classWeights, trainWeight }: TrainingTable): number[] {
  if (classCount === 0) return [0];
  return classWeights.slice(classWeights.length === 2 ? 1 : 0).map((weight) => weight / trainWeight);
}
