import type { Dataset } from '#study/stages/dataset-stage';
import { type Table, column } from '#workspace/table';
import { eventColumns, knownTimeColumn, labelColumn, weightColumn } from './labels-table';

export function datasetTable({ summary, features, labels, weight }: Dataset): Table {
  return [
    ...eventColumns(labels),
    ...features.map((values, at) =>
      column(summary.columns[at], 'number', values, 'A feature, as known at the event.'),
    ),
    labelColumn(labels),
    weightColumn(weight),
    knownTimeColumn(labels),
  ];
}
