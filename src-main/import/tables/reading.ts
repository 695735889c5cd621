import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ImportSettings } from '#shared/schema/instrument';
import type { Database } from '#workspace/database';
import { temporaryName } from '#workspace/leftovers';
import type { Workspace } from '#workspace/workspace';
import type { FileContent } from '../files/file-content';
import type { ReadSettings, Reading } from './table';

const PROGRESS_EVERY_MS = 100;

export interface ReadRequest extends Pick<Reading, 'settings' | 'signal' | 'onProgress'> {
  content: FileContent;
}

export function readSettingsOf(settings: ImportSettings): ReadSettings {
  const { layout, timeZone, dateOrder, decimalMark, symbol, columns, roll, rollDates } = settings;
  return { layout, timeZone, dateOrder, decimalMark, symbol, columns, joinsContracts: !!(roll ?? rollDates) };
}

/** Lends what the reading of one file needs, and clears up after it. */
export function withReading<Result>(
  { workspace, database }: { workspace: Workspace; database: Database },
  { content: { name, innerName }, ...request }: ReadRequest,
  read: (reading: Reading) => Promise<Result>,
): Promise<Result> {
  return database.use(request, async (connection) => {
    await connection.run('SET enable_progress_bar = true; SET enable_progress_bar_print = false');
    const scratch = join(workspace.scratch, temporaryName('import'));
    await mkdir(scratch);
    const polling = setInterval(() => {
      const { percentage } = connection.progress;
      if (percentage > 0) request.onProgress(Math.min(1, percentage / 100));
    }, PROGRESS_EVERY_MS);
    try {
      return await read({ ...request, name, innerName, connection, scratch, warnings: new Set() });
    } finally {
      clearInterval(polling);
      await rm(scratch, { recursive: true, force: true });
    }
  });
}
