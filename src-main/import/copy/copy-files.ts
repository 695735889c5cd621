import type { Job } from '#shared/job';
import { countText } from '#shared/number-text';
import type { Database } from '#workspace/database';
import type { Resources } from '#workspace/resources';
import type { Workspace } from '#workspace/workspace';
import type { ReadSettings } from '../tables/table';
import { type FileCopy, type HashedContent, copyFile } from './file-copy';

/** A query holds one of Node's four I/O threads, and unzipping needs the other. */
const MOST_AT_ONCE = 3;

export interface ImportContext {
  workspace: Workspace;
  database: Database;
  resources: Resources;
}

/** Each file's copy. A few are made at once, as much of the work on a small file uses one thread. */
export async function copyFiles(
  context: ImportContext,
  files: HashedContent[],
  settings: ReadSettings,
  job: Job,
): Promise<FileCopy[]> {
  const doing = `Reading ${files.length === 1 ? files[0].name : `${countText(files.length)} files`}`;
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0) || 1;
  const bytesRead = files.map(() => 0);
  const copies: FileCopy[] = [];
  const failures: { at: number; error: unknown }[] = [];
  const waiting = files.entries();

  async function copyWaitingFiles(): Promise<void> {
    for (const [at, file] of waiting) {
      if (failures.length > 0) return;
      const onProgress = (fraction: number): void => {
        bytesRead[at] = Math.floor(fraction * file.size);
        job.report({
          stage: 'data',
          doing,
          fraction: bytesRead.reduce((sum, bytes) => sum + bytes) / totalBytes,
        });
      };
      try {
        copies[at] = await copyFile(context, { content: file, settings, signal: job.signal, onProgress });
        onProgress(1);
      } catch (error) {
        failures.push({ at, error });
      }
    }
  }

  await Promise.all(
    Array.from({ length: Math.min(context.resources.threads, MOST_AT_ONCE) }, copyWaitingFiles),
  );
  // The earliest file's failure, so that the message does not depend on timing.
  if (failures.length > 0) throw failures.sort((one, other) => one.at - other.at)[0].error;
  return copies;
}
