import type { TableName } from '#shared/contract';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '#study/load-study';
import { editedKey, reviewEdits } from '#study/manual/review-edits';
import { datasetStage } from '#study/stages/dataset-stage';
import { labelsStage } from '#study/stages/labels-stage';
import { cacheKey } from '#workspace/content-key';
import type { Table } from '#workspace/table';
import { barsTable } from './tables/bars-table';
import { datasetTable } from './tables/dataset-table';
import { labelsTable } from './tables/labels-table';
import { manualColumns } from './tables/manual-columns';

/** A stage's result as users see it, in the window and in files, with a key that changes whenever it does. */
export function stageTable(
  loaded: LoadedStudy,
  name: TableName,
): { key: string; get(job: Job): Promise<Table> } {
  switch (name) {
    case 'bars':
      return barsTable(loaded);
    case 'labels':
      return {
        key: editedKey(loaded),
        async get(job) {
          const labelled = await labelsStage(loaded).get(job);
          return [
            ...labelsTable(labelled, loaded.study),
            ...manualColumns(labelled, await reviewEdits(loaded, job)),
          ];
        },
      };
    case 'dataset':
      return {
        key: cacheKey(datasetStage(loaded).key, editedKey(loaded)),
        async get(job) {
          const dataset = await datasetStage(loaded).get(job);
          const edits = await reviewEdits(loaded, job);
          // Without edits these would only be columns to mistake for features.
          const marks = edits.length > 0 ? manualColumns(dataset, edits) : [];
          const table = datasetTable(dataset, loaded.study);
          const clash = table.find(({ name }) => marks.some((mark) => mark.name === name.toLowerCase()));
          if (clash)
            throw new InputError(
              `The column "${clash.name}" marks manual labels. Rename that feature.`,
              'features',
            );
          return [...table, ...marks];
        },
      };
  }
}
