import type { TableName } from '#shared/contract';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '#study/load-study';
import { datasetStage } from '#study/stages/dataset-stage';
import { labelsStage } from '#study/stages/labels-stage';
import type { Table } from '#workspace/table';
import { barsTable } from './tables/bars-table';
import { datasetTable } from './tables/dataset-table';
import { labelsTable } from './tables/labels-table';

/** A stage's result as users see it, in the window and in files, with a key that changes whenever it does. */
export function stageTable(
  loaded: LoadedStudy,
  name: TableName,
): { key: string; get(job: Job): Promise<Table> } {
  switch (name) {
    case 'bars':
      return barsTable(loaded);
    case 'labels': {
      const { key, get } = labelsStage(loaded);
      return { key, get: (job) => get(job).then((result) => labelsTable(result, loaded.study)) };
    }
    case 'dataset': {
      const { key, get } = datasetStage(loaded);
      return { key, get: (job) => get(job).then((dataset) => datasetTable(dataset, loaded.study)) };
    }
  }
}
