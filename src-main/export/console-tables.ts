import { rowRange } from '#quant/row-numbers';
import { unlockedRows } from '#quant/validation/folds';
import type { TableName } from '#shared/contract';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '#study/load-study';
import { datasetStage } from '#study/stages/dataset-stage';
import { labelsStage } from '#study/stages/labels-stage';
import type { OfferedTable } from '#workspace/sealed-query';
import { stageTable } from './stage-tables';

const NAMES: TableName[] = ['bars', 'labels', 'dataset'];

async function visibleRows(loaded: LoadedStudy, name: 'labels' | 'dataset', job: Job): Promise<Uint32Array> {
  const { labels } = await datasetStage(loaded).get(job);
  const unlocked = unlockedRows(loaded.study.validation, labels);
  if (name === 'dataset') return unlocked;
  // Labels that lack a feature are in no part. They show if they were final no later than one that does.
  const all = (await labelsStage(loaded).get(job)).labels;
  if (unlocked.length > 0 && unlocked.length === labels.bar.length) return rowRange(0, all.bar.length);
  const locked = new Set(labels.bar);
  for (const row of unlocked) locked.delete(labels.bar[row]);
  const until = unlocked.reduce((latest, row) => Math.max(latest, labels.knownTime[row]), -Infinity);
  return rowRange(0, all.bar.length).filter(
    (row) => all.knownTime[row] <= until && !locked.has(all.bar[row]),
  );
}

/** The tables that a query names, or all if it names none, without the labels of the final test part. */
export async function consoleTables(
  loaded: LoadedStudy,
  sql: string,
  job: Job,
): Promise<Map<string, OfferedTable>> {
  const mentioned = NAMES.filter((name) => sql.toLowerCase().includes(name));
  const tables = new Map<string, OfferedTable>();
  for (const name of mentioned.length > 0 ? mentioned : NAMES) {
    const table = await stageTable(loaded, name).get(job);
    const rows = name === 'bars' ? rowRange(0, table[0].values.length) : await visibleRows(loaded, name, job);
    // A weight depends on the other labels, the locked ones among them.
    tables.set(name, { table: table.filter((column) => column.name !== 'weight'), rows });
  }
  return tables;
}
