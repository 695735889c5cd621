import { statSync } from 'node:fs';
import { join } from 'node:path';
import { segmentBytes } from '#quant/ticks/segment';
import type { Job } from '#shared/job';
import type { ImportReport } from '#shared/results/data';
import { type ImportSettings, importSettingsSchema } from '#shared/schema/instrument';
import { cacheKey } from '#workspace/content-key';
import type { TickIndex } from '#workspace/tick-file';
import { type Workspace, readJsonIfAny } from '#workspace/workspace';
import { writeAtomically, writeJson } from '#workspace/write-atomically';
import { type ImportContext, copyFiles } from './copy/copy-files';
import { type HashedFile, copyKey } from './copy/file-copy';
import { fileDigest, rememberDigest } from './files/file-digest';
import { type SourceFile, findFiles } from './files/find-files';
import { mergeCopies } from './merge/merge-copies';

export interface ImportRequest {
  /** Files, folders or patterns. An existing path is never taken for a pattern. */
  files: string[];
  /** What they are relative to. */
  folder: string;
  settings: ImportSettings;
}

export interface ImportedInstrument {
  /** Covers the files' content and names, the settings and the build. */
  key: string;
  report: ImportReport;
  index: TickIndex;
  tickFile: string;
}

type Entry = Omit<ImportedInstrument, 'tickFile'>;

/** Drops whatever else an instrument holds, so that it cannot change a key. */
const onlyImportSettings = importSettingsSchema.strip();

function entryPath({ cache }: Workspace, key: string): string {
  return join(cache, `${key}.json`);
}

function tickPath({ cache }: Workspace, key: string): string {
  return join(cache, `${key}.ticks`);
}

/** An entry of the cache, provided that its tick file is still there and whole. */
async function cachedEntry(workspace: Workspace, key: string): Promise<Entry | undefined> {
  const entry = (await readJsonIfAny(entryPath(workspace, key))) as Entry | undefined;
  if (!entry) return undefined;
  const { segments, extra } = entry.index;
  const bytes = segments.reduce((sum, { length }) => sum + segmentBytes({ length, extra }), 0);
  return statSync(tickPath(workspace, entry.key), { throwIfNoEntry: false })?.size === bytes
    ? entry
    : undefined;
}

async function importByContent(
  context: ImportContext,
  sources: SourceFile[],
  settings: ImportSettings,
  job: Job,
): Promise<Entry> {
  const { workspace, database } = context;
  const { spikes, ...readSettings } = settings;
  database.warmUp();
  const files: HashedFile[] = [];
  for (const file of sources) files.push({ ...file, hash: await fileDigest(workspace, file, job) });
  const key = cacheKey(
    'ticks',
    files.map((file) => copyKey(file, readSettings)),
    spikes,
  );

  let entry = await cachedEntry(workspace, key);
  if (!entry) {
    const copies = await copyFiles(context, files, readSettings, job);
    const merged = await writeAtomically(tickPath(workspace, key), (path) =>
      database.use(job, (connection) => mergeCopies(connection, { copies, spikes, path }, job)),
    );
    entry = { key, ...merged };
    await writeJson(entryPath(workspace, key), entry);
  }
  for (const file of files) await rememberDigest(workspace, file, file.hash);
  return entry;
}

/** An instrument's ticks, imported as far as they are not yet. Unchanged files are not opened. */
export async function importInstrument(
  context: ImportContext,
  request: ImportRequest,
  job: Job,
): Promise<ImportedInstrument> {
  const { workspace } = context;
  const settings = onlyImportSettings.parse(request.settings);
  const { files, repeated } = await findFiles(request.files, request.folder);
  const versionKey = cacheKey(
    'files',
    files.map(({ version }) => version),
    settings,
  );
  let entry = await cachedEntry(workspace, versionKey);
  if (!entry) {
    entry = await importByContent(context, files, settings, job);
    await writeJson(entryPath(workspace, versionKey), entry);
  }
  entry.report.warnings.push(...repeated.map((name) => `${name} is named more than once, and counts once.`));
  return { ...entry, tickFile: tickPath(workspace, entry.key) };
}
