import { type FeatureColumn, featureValues } from '#quant/features/feature-column';
import type { Study } from '#shared/schema/study';
import type { Dataset } from '#study/stages/dataset-stage';
import type { Column, Table } from '#workspace/table';
import { labelMeaning } from './label-descriptions';
import { eventColumns, knownTimeColumn, labelColumn, weightColumn } from './labels-table';

/** Its values are gathered when they are first read, since a wide table is large. */
function featureColumn(name: string, description: string, feature: FeatureColumn): Column {
  let gathered: Float64Array | undefined;
  return {
    name,
    type: 'number',
    description,
    valueAt: (row) => feature.values[feature.places[row] - feature.shift],
    get values() {
      return (gathered ??= featureValues(feature));
    },
  };
}

export function datasetTable(
  { summary, features, descriptions, labels, weight, task }: Dataset,
  study: Study,
): Table {
  return [
    ...eventColumns(labels),
    ...features.map((feature, at) => featureColumn(summary.columns[at], descriptions[at], feature)),
    labelColumn(labels, task, labelMeaning(study.labels)),
    weightColumn(weight, study),
    knownTimeColumn(labels, study),
  ];
}
