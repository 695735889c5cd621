import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { CheckedInput, Results, TableName } from '#shared/contract';
import type { Job } from '#shared/job';
import type { ModelsSummary } from '#shared/results/models';
import type { Report } from '#shared/results/report';
import type { LoadedStudy } from '#study/load-study';
import { datasetStage } from '#study/stages/dataset-stage';
import { foldStage } from '#study/stages/fold-stage';
import { trainModels } from '#study/training/train-models';
import type { Table } from '#workspace/table';
import { writeJson } from '#workspace/write-atomically';
import { columnGuide } from './column-guide';
import { protectSources } from './protect-sources';
import { reportLeans } from './report-leans';
import { reportTask } from './report-task';
import { saveTables } from './save-tables';
import { stageTable } from './stage-tables';
import { studyReport } from './study-report';
import { foldTables, predictionTables } from './training-tables';
import { allEnded, writeTogether } from './write-together';

const STAGE_TABLES: TableName[] = ['bars', 'labels', 'dataset'];
const ALL_TABLES = [...STAGE_TABLES, 'folds', 'predictions'];
const GUIDE = 'columns.txt';

function tablesUpTo(until: TableName | undefined): string[] {
  return until ? ALL_TABLES.slice(0, ALL_TABLES.indexOf(until) + 1) : ALL_TABLES;
}

function leftFromBefore(folder: string, written: string[]): string[] {
  const left = ALL_TABLES.flatMap((name) => [join(folder, `${name}.csv`), join(folder, `${name}.parquet`)])
    .filter((path) => !written.includes(path) && existsSync(path))
    .map((path) => basename(path));
  return left.length > 0 ? [`The folder also holds ${left.join(', ')}, which this run did not write.`] : [];
}

type RunOptions = Omit<CheckedInput<'run'>, 'document'>;

async function writeFiles(
  loaded: LoadedStudy,
  { until, format, final }: RunOptions,
  folder: string,
  warnings: string[],
  job: Job,
): Promise<Report> {
  const columns: Record<string, Table> = {};
  function save(name: string, tables: Table[], watcher = job): Promise<number> {
    columns[name] = tables[0];
    return saveTables(loaded.services, tables, join(folder, `${name}.${format}`), watcher);
  }

  async function writeStages(watcher: Job): Promise<Report> {
    const report = await studyReport(loaded, until ?? 'dataset', watcher);
    const names = STAGE_TABLES.slice(0, tablesUpTo(until).length);
    await allEnded(
      ...names.map(async (name) => save(name, [await stageTable(loaded, name).get(watcher)], watcher)),
    );
    return report;
  }

  async function writeTraining(): Promise<ModelsSummary> {
    const training = await trainModels(loaded, final, job);
    const dataset = await datasetStage(loaded).get(job);
    const folds = await foldStage(loaded).get(job);
    await allEnded(
      save('folds', foldTables(dataset, folds)),
      save('predictions', predictionTables(dataset, training)),
    );
    return training.summary;
  }

  // The earlier tables are written while the models train, and leave the progress to them.
  const [models, stages] = until
    ? [undefined, await writeStages(job)]
    : await foldStage(loaded)
        .get(job)
        .then(() => allEnded(writeTraining(), writeStages({ ...job, report: () => {} })));
  const report = { ...stages, ...models, warnings: [...stages.warnings, ...warnings] };
  const leans = models ? await reportLeans(loaded, job) : {};
  await writeFile(
    join(folder, 'report.html'),
    await loaded.services.pool.run(reportTask, { report, leans }, job),
  );
  await writeJson(join(folder, 'report.json'), report);
  const written = ALL_TABLES.filter((name) => name in columns);
  await writeFile(
    join(folder, GUIDE),
    columnGuide(written.map((name) => [`${name}.${format}`, columns[name]])),
  );
  return report;
}

/** Runs a study and writes its tables and report: all of them, or none. */
export async function writeRun(loaded: LoadedStudy, options: RunOptions, job: Job): Promise<Results['run']> {
  const { out, until, format } = options;
  const names = [
    ...tablesUpTo(until).map((name) => `${name}.${format}`),
    GUIDE,
    'report.json',
    'report.html',
  ];
  const files = names.map((name) => join(out, name));
  await protectSources(loaded.document, files);
  const report = await writeTogether(out, (staging) =>
    writeFiles(loaded, options, staging, leftFromBefore(out, files), job),
  );
  return { files, report };
}
