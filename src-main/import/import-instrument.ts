import { statSync } from 'node:fs';
import { join } from 'node:path';
import { segmentBytes } from '#quant/ticks/segment';
import type { Job } from '#shared/job';
import type { ImportReport } from '#shared/results/data';
import { importSettingsSchema, sessionSchema } from '#shared/schema/instrument';
import { trimCache } from '#workspace/cache-folder';
import { cacheKey } from '#workspace/content-key';
import type { TickIndex } from '#workspace/tick-file';
import { type Workspace, readJsonIfAny } from '#workspace/workspace';
import { writeAtomically, writeJson } from '#workspace/write-atomically';
import { type ImportContext, copyFiles } from './copy/copy-files';
import type { HashedContent } from './copy/file-copy';
import { chosenContents, openContents } from './files/file-content';
import { fileDigest, rememberDigest } from './files/file-digest';
import { type SourceFile, findFiles } from './files/find-files';
import { type MergeSettings, mergeCopies, settingsInUse } from './merge/merge-copies';
import { readSettingsOf } from './tables/reading';

export interface ImportRequest {
  /** Files, folders or patterns. An existing path is never taken for a pattern. */
  files: string[];
  /** What they are relative to. */
  folder: string;
  settings: MergeSettings;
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
const onlyImportSettings = importSettingsSchema.extend({ session: sessionSchema.optional() }).strip();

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
  settings: MergeSettings,
  job: Job,
): Promise<Entry> {
  const { workspace, database } = context;
  const readSettings = readSettingsOf(settings);
  database.warmUp();
  const contents: HashedContent[] = [];
  for (const file of sources) {
    const chosen = chosenContents(await openContents(file), readSettings);
    const hash = await fileDigest(workspace, file, job);
    contents.push(...chosen.map((content) => ({ ...content, hash })));
  }
  const copies = await copyFiles(context, contents, readSettings, job);
  const inUse = settingsInUse(settings, copies);
  const key = cacheKey(
    'ticks',
    copies.map((copy) => copy.key),
    inUse,
  );

  let entry = await cachedEntry(workspace, key);
  if (!entry) {
    const merged = await writeAtomically(tickPath(workspace, key), (path) =>
      database.use(job, (connection) => mergeCopies(connection, { copies, settings: inUse, path }, job)),
    );
    entry = { key, ...merged };
    await writeJson(entryPath(workspace, key), entry);
    await trimCache(workspace);
  }
  for (const { file, hash } of contents) await rememberDigest(workspace, file, hash);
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
