import { predictedClasses } from '#quant/statistics/classification';
import { take, takeRows } from '#quant/take';
import { type Folds, listedFolds } from '#quant/validation/folds';
import { ROLES } from '#shared/results/models';
import type { Dataset } from '#study/stages/dataset-stage';
import type { HeldOut } from '#study/training/held-out';
import type { Training } from '#study/training/train-models';
import { type Column, type Table, column } from '#workspace/table';
import { eventColumns, labelColumn } from './tables/labels-table';

function foldColumn(fold: number, rows: number): Column {
  return column('fold', 'integer', new Uint32Array(rows).fill(fold), "The fold's number, from 0.");
}

function repeatedWord(
  name: string,
  words: readonly string[],
  word: string,
  rows: number,
  description: string,
): Column {
  return { ...column(name, 'text', new Uint32Array(rows).fill(words.indexOf(word)), description), words };
}

/** One table for each fold and part, all with the same columns. */
export function foldTables({ labels }: Dataset, folds: Folds): Table[] {
  return listedFolds(folds).flatMap((own, fold) =>
    ROLES.map((role) => {
      const rows = own.rows[role];
      return [
        foldColumn(fold, rows.length),
        column('bar', 'integer', take(labels.bar, rows), "The number of the event's bar."),
        repeatedWord('role', ROLES, role, rows.length, 'What the fold uses the row for.'),
      ];
    }),
  );
}

function outputColumns(classes: number[], { rows, outputs }: HeldOut): Column[] {
  if (classes.length === 0) return [column('prediction', 'number', outputs, 'The predicted label.')];
  const predicted = take(Float64Array.from(classes), predictedClasses(outputs, classes.length));
  const probabilityOf = (index: number): Float64Array =>
    new Float64Array(rows.length).map((_, row) => outputs[row * classes.length + index]);
  return [
    column('prediction', 'integer', predicted, 'The likeliest label.'),
    ...classes.map((label, index) =>
      column(
        `probability_${label}`,
        'number',
        probabilityOf(index),
        `The probability of the label ${label}.`,
      ),
    ),
  ];
}

const BAND_COLUMNS = [
  ['deviation', 'deviation', 'The standard deviation'],
  ['low', 'quantile_5', 'The 5% quantile'],
  ['high', 'quantile_95', 'The 95% quantile'],
] as const;

function bandColumns({ rows, band }: HeldOut): Column[] {
  return BAND_COLUMNS.map(([part, name, words]) =>
    column(
      name,
      'number',
      band?.[part] ?? new Float64Array(rows.length).fill(NaN),
      `${words} of the label, from a model that predicts its distribution.`,
    ),
  );
}

/** One table for each model, fold and part, all with the same columns. */
export function predictionTables(dataset: Dataset, { predictions, summary }: Training): Table[] {
  const models = Object.keys(predictions);
  const hasBands = models.some((model) => predictions[model][0].band);
  return models.flatMap((model) =>
    predictions[model].map((part) => {
      const { fold, rows, trusted } = part;
      const labels = takeRows(dataset.labels, rows);
      const [prediction, ...probabilities] = outputColumns(summary.classes, part);
      return [
        repeatedWord('model', models, model, rows.length, "The model's name."),
        foldColumn(fold, rows.length),
        ...eventColumns(labels),
        labelColumn(labels, dataset.task),
        prediction,
        column('trusted', 'boolean', trusted, 'Whether no gate rejected the row.'),
        ...probabilities,
        ...(hasBands ? bandColumns(part) : []),
      ];
    }),
  );
}
