import { predictedClasses } from '#quant/statistics/classification';
import { take, takeRows } from '#quant/take';
import { ROLES } from '#shared/results/models';
import type { Dataset } from '#study/stages/dataset-stage';
import type { Training } from '#study/train-models';
import { type Column, type Table, column } from '#workspace/table';
import { eventColumns, labelColumn } from './tables/labels-table';

function foldColumn(rows: number): Column {
  return column('fold', 'integer', new Uint8Array(rows), "The fold's number, from 0.");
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

/** One table for each part, all with the same columns. */
export function foldTables({ labels }: Dataset, { fold }: Training): Table[] {
  return ROLES.map((role) => {
    const rows = fold.rows[role];
    return [
      foldColumn(rows.length),
      column('bar', 'integer', take(labels.bar, rows), "The number of the event's bar."),
      repeatedWord('role', ROLES, role, rows.length, 'What the fold uses the row for.'),
    ];
  });
}

/** One table for each model and part, all with the same columns. */
export function predictionTables(dataset: Dataset, { classes, predictions, summary }: Training): Table[] {
  const models = Object.keys(summary.models);
  return predictions.map(({ model, rows, probabilities }) => {
    const labels = takeRows(dataset.labels, rows);
    const predicted = take(Int8Array.from(classes), predictedClasses(probabilities, classes.length));
    const probabilityOf = (index: number): Float64Array =>
      new Float64Array(rows.length).map((_, row) => probabilities[row * classes.length + index]);
    return [
      repeatedWord('model', models, model, rows.length, "The model's name."),
      foldColumn(rows.length),
      ...eventColumns(labels),
      labelColumn(labels, dataset.task),
      column('prediction', 'integer', predicted, 'The likeliest label.'),
      column('trusted', 'boolean', new Uint8Array(rows.length).fill(1), 'Whether no gate rejected the row.'),
      ...classes.map((label, index) =>
        column(
          `probability_${label}`,
          'number',
          probabilityOf(index),
          `The probability of the label ${label}.`,
        ),
      ),
    ];
  });
}
