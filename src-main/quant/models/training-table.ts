import type { Arena } from '../kernels/arena';
import type { ModelClasses } from './class-probabilities';
import type { LabelledRows } from './learner';

/** Each part of a table is padded to a multiple of this many rows, so that kernels have no odd rows to finish. */
const ROW_MULTIPLE = 16;

/** The training rows and then the validation rows, in a kernel's memory. Padding has no weight. */
export interface TrainingTable extends ModelClasses {
  trainRows: number;
  validationStart: number;
  validationRows: number;
  /** The length of every column, padding included. */
  rows: number;
  /** One after another in memory. A learner may overwrite them. */
  features: Float32Array[];
  /** Indices into `learnedClasses`, or -1. */
  classes: Int32Array;
  weights: Float32Array;
  /** The training weight of each learned class. */
  classWeights: number[];
  trainWeight: number;
  validationWeight: number;
}

export interface TrainingRows {
  classCount: number;
  train: LabelledRows;
  validation: LabelledRows;
}

const padded = (rows: number): number => Math.ceil(rows / ROW_MULTIPLE) * ROW_MULTIPLE;

function copyLabels(table: TrainingTable, { classes, weights }: LabelledRows, start: number): Float64Array {
  const indices = Int32Array.from({ length: table.classCount }, (_, k) => table.learnedClasses.indexOf(k));
  const classWeights = new Float64Array(table.classCount);
  for (let row = 0; row < classes.length; row++) {
    table.classes[start + row] = indices[classes[row]];
    classWeights[classes[row]] += table.weights[start + row] = weights[row];
  }
  return classWeights;
}

/** A table with its classes and weights, whose features are still to be copied. */
export function layOutTable(arena: Arena, { classCount, train, validation }: TrainingRows): TrainingTable {
  const validationStart = padded(train.classes.length);
  const rows = validationStart + padded(validation.classes.length);
  const cells = arena.array(Float32Array, rows * train.features.length);
  const table: TrainingTable = {
    classCount,
    learnedClasses: [...Array(classCount).keys()].filter((k) => train.classes.includes(k)),
    trainRows: train.classes.length,
    validationStart,
    validationRows: validation.classes.length,
    rows,
    features: train.features.map((_, feature) => cells.subarray(feature * rows, (feature + 1) * rows)),
    classes: arena.array(Int32Array, rows).fill(0),
    weights: arena.array(Float32Array, rows).fill(0),
    classWeights: [],
    trainWeight: 0,
    validationWeight: 0,
  };
  const trainWeights = copyLabels(table, train, 0);
  table.classWeights = table.learnedClasses.map((k) => trainWeights[k]);
  table.trainWeight = trainWeights.reduce((sum, weight) => sum + weight);
  table.validationWeight = copyLabels(table, validation, validationStart).reduce(
    (sum, weight) => sum + weight,
  );
  return table;
}

export function copyFeature(
  table: TrainingTable,
  { train, validation }: TrainingRows,
  feature: number,
): void {
  const { trainRows, validationStart, validationRows } = table;
  const column = table.features[feature];
  column.set(train.features[feature]);
  if (validationRows > 0) column.set(validation.features[feature], validationStart);
  column.fill(column[0], trainRows, validationStart).fill(column[0], validationStart + validationRows);
}
