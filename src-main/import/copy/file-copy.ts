import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '#shared/input-error';
import type { Micros } from '#shared/time';
import { contentKey } from '#workspace/content-key';
import type { Database } from '#workspace/database';
import { type Workspace, readJsonIfAny } from '#workspace/workspace';
import { writeAtomically, writeJson } from '#workspace/write-atomically';
import { openContent } from '../files/file-content';
import { type SourceFile, sourceFile } from '../files/find-files';
import type { LayoutName } from '../layouts';
import { recogniseTable } from '../recognise-table';
import { parquetRows, queryRows } from '../sql';
import { openTable } from '../tables/open-table';
import type { ReadSettings, Reading } from '../tables/table';
import { type WrittenTrades, copySql, writeTrades } from './write-trades';

/** Copies outlive builds. Raise this whenever a file would be read differently. */
const COPY_FORMAT = 1;
const PROGRESS_EVERY_MS = 100;

interface Span {
  rows: number;
  first: Micros;
  last: Micros;
  reordered: number;
}

/** What is recorded beside a copy. */
interface CopyRecord extends WrittenTrades, Span {
  name: string;
  hash: string;
  layout: LayoutName;
  hasSize: boolean;
  warnings: string[];
}

/** One file's trades in the workspace: Parquet with `time`, `price`, `size`, `side` and `flagged`, in time order. */
export interface FileCopy extends CopyRecord {
  path: string;
}

export interface HashedFile extends SourceFile {
  hash: string;
}

export function copyKey({ hash, name }: HashedFile, settings: ReadSettings): string {
  const { columns = {}, ...rest } = settings;
  const given = (values: object): unknown[] =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .sort();
  return contentKey(COPY_FORMAT, hash, name, given(rest), given(columns));
}

/** Sorts a copy by time if it needs it. Rows of one time keep their order. */
async function putInOrder(path: string, { connection, scratch }: Reading): Promise<Span> {
  const [span] = await queryRows<Span>(
    connection,
    `SELECT count(*) AS rows, epoch_us(min(time)) AS first, epoch_us(max(time)) AS last,
       count(*) FILTER (time < before) AS reordered
     FROM (SELECT time, lag(time) OVER () AS before FROM ${parquetRows(path)})`,
  );
  if (span.reordered > 0) {
    const sorted = join(scratch, 'sorted');
    await connection.run(copySql(`FROM ${parquetRows(path)} ORDER BY time, file_row_number`, sorted));
    await rename(sorted, path);
  }
  return span;
}

async function readInto(path: string, file: HashedFile, reading: Reading): Promise<CopyRecord> {
  const { name, hash } = file;
  const content = await openContent(file);
  const table = await openTable(content, reading);
  const recognised = recogniseTable(table, reading);
  const written = await writeTrades(
    { ...recognised, table, fileNames: [content.innerName, name] },
    path,
    reading,
  );
  const span = await putInOrder(path, reading);
  if (sourceFile(file.path).version !== file.version)
    throw new InputError(`${name} changed while it was being read. Try again once it is complete.`, 'files');
  const { layout, columns } = recognised;
  return {
    name,
    hash,
    layout,
    hasSize: !!columns.size,
    ...written,
    ...span,
    warnings: [...reading.warnings],
  };
}

export interface CopyRequest {
  file: HashedFile;
  settings: ReadSettings;
  signal: AbortSignal;
  /** Told how far the query in hand has come, from 0 to 1. */
  onProgress(fraction: number): void;
}

/** A file's copy in the workspace, which is made if it is not there. */
export async function copyFile(
  { workspace, database }: { workspace: Workspace; database: Database },
  { file, settings, signal, onProgress }: CopyRequest,
): Promise<FileCopy> {
  const stem = join(workspace.imports, copyKey(file, settings));
  const path = `${stem}.parquet`;
  const known = (await readJsonIfAny(`${stem}.json`)) as CopyRecord | undefined;
  if (known && existsSync(path)) return { ...known, path };

  onProgress(0);
  const record = await writeAtomically(path, (temporary) =>
    database.use({ signal }, async (connection) => {
      await connection.run('SET enable_progress_bar = true; SET enable_progress_bar_print = false');
      const scratch = await mkdtemp(join(workspace.scratch, 'import-'));
      const polling = setInterval(
        () => onProgress(Math.min(1, connection.progress.percentage / 100)),
        PROGRESS_EVERY_MS,
      );
      try {
        const reading = {
          name: file.name,
          settings,
          connection,
          scratch,
          signal,
          warnings: new Set<string>(),
        };
        return await readInto(temporary, file, reading);
      } finally {
        clearInterval(polling);
        await rm(scratch, { recursive: true, force: true });
      }
    }),
  );
  await writeJson(`${stem}.json`, record);
  return { ...record, path };
}
