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

/** A training row without weight is left out, so that it moves no bin, fills no leaf and is nobody's neighbour. */
function withWeight<Column extends Float32Array | Float64Array>(
  column: Column,
  weights: Float64Array,
): Column {
  return column.filter((_, row) => Math.fround(weights[row]) > 0) as Column;
}

function outputShape(classCount: number, targets: Float64Array, weights: Float32Array): OutputShape {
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
    total += weights[row];
    mean += gap * (weights[row] / total);
    squares += weights[row] * gap * (target - mean);
  });
  return { classCount, learnedClasses, targetMean: mean, targetSpread: Math.sqrt(squares / total) || 1 };
}

/** Returns the rows' total weight. */
function copyLabels(
  table: TrainingTable,
  targets: Float64Array,
  weights: Float64Array,
  start: number,
): number {
  const { classCount, learnedClasses, targetMean, targetSpread } = table;
  const indices = Int32Array.from({ length: classCount }, (_, k) => learnedClasses.indexOf(k));
  table.weights.set(weights, start);
  let total = 0;
  for (let row = 0; row < targets.length; row++) {
    const target = targets[row];
    table.targets[start + row] = classCount > 0 ? indices[target] : (target - targetMean) / targetSpread;
    total += table.weights[start + row];
  }
  return total;
}

/** A table with its targets and weights, whose features are still to be copied. */
export function layOutTable(arena: Arena, { classCount, train, validation }: TrainingRows): TrainingTable {
  const isAnyWeightless = new Float32Array(train.weights).includes(0);
  const [targets, weights] = [train.targets, train.weights].map((column) =>
    isAnyWeightless ? withWeight(column, train.weights) : column,
  );
  const validationStart = padded(targets.length);
  const rows = validationStart + padded(validation.targets.length);
  const cells = arena.array(Float32Array, rows * train.features.length);
  const shape = outputShape(classCount, targets, new Float32Array(weights));
  const table: TrainingTable = {
    ...shape,
    trainRows: targets.length,
    validationStart,
    validationRows: validation.targets.length,
    rows,
    features: train.features.map((_, feature) => cells.subarray(feature * rows, (feature + 1) * rows)),
    targets: arena.array(Float64Array, rows).fill(0),
    weights: arena.array(Float32Array, rows).fill(0),
    classWeights: shape.learnedClasses.map(() => 0),
    trainWeight: 0,
    validationWeight: 0,
  };
  table.trainWeight = copyLabels(table, targets, weights, 0);
  table.validationWeight = copyLabels(table, validation.targets, validation.weights, validationStart);
  if (classCount === 0) return table;
  for (let row = 0; row < targets.length; row++) table.classWeights[table.targets[row]] += table.weights[row];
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
