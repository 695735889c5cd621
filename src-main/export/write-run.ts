import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { CheckedInput, Results, TableName } from '#shared/contract';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '#study/load-study';
import { datasetStage } from '#study/stages/dataset-stage';
import { trainModels } from '#study/train-models';
import type { Table } from '#workspace/table';
import { writeFileAtomically, writeJson } from '#workspace/write-atomically';
import { protectSources } from './protect-sources';
import { reportTask } from './report-task';
import { saveTables } from './save-tables';
import { stageTable } from './stage-tables';
import { studyReport } from './study-report';
import { foldTables, predictionTables } from './training-tables';

const STAGE_TABLES: TableName[] = ['bars', 'labels', 'dataset'];
const ALL_TABLES = [...STAGE_TABLES, 'folds', 'predictions'];

function leftFromBefore(folder: string, written: string[]): string[] {
  const left = ALL_TABLES.flatMap((name) => [join(folder, `${name}.csv`), join(folder, `${name}.parquet`)])
    .filter((path) => !written.includes(path) && existsSync(path))
    .map((path) => basename(path));
  return left.length > 0 ? [`The folder also holds ${left.join(', ')}, which this run did not write.`] : [];
}

/** Runs a study and writes its tables and report. Nothing is written unless every stage succeeds. */
export async function writeRun(
  loaded: LoadedStudy,
  { out, until, format, final }: Omit<CheckedInput<'run'>, 'document'>,
  job: Job,
): Promise<Results['run']> {
  const { services } = loaded;
  const names = until ? ALL_TABLES.slice(0, ALL_TABLES.indexOf(until) + 1) : ALL_TABLES;
  const tableFiles = names.map((name) => join(out, `${name}.${format}`));
  const [jsonFile, htmlFile] = [join(out, 'report.json'), join(out, 'report.html')];
  const files = [...tableFiles, jsonFile, htmlFile];
  await protectSources(loaded, files);
  await mkdir(out, { recursive: true });

  const training = until ? undefined : await trainModels(loaded, final, job);
  const report = { ...(await studyReport(loaded, until ?? 'dataset', job)), ...training?.summary };
  report.warnings.push(...leftFromBefore(out, files));
  const tables: Table[][] = [];
  for (const name of STAGE_TABLES.slice(0, names.length))
    tables.push([await stageTable(loaded, name).get(job)]);
  if (training) {
    const dataset = await datasetStage(loaded).get(job);
    tables.push(foldTables(dataset, training), predictionTables(dataset, training));
  }

  const writes = [
    services.pool.run(reportTask, report, job).then((html) => writeFileAtomically(htmlFile, html)),
    ...tables.map((parts, at) => saveTables(services, parts, tableFiles[at], job)),
  ];
  // Each write has ended, and cleaned up, before a failure is passed on.
  await Promise.allSettled(writes);
  await Promise.all(writes);
  await writeJson(jsonFile, report);
  return { files, report };
}
