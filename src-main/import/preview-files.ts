import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { FilePreview } from '#shared/results/data';
import type { ImportContext } from './copy/copy-files';
import { openContent } from './files/file-content';
import { findFiles } from './files/find-files';
import type { ImportRequest } from './import-instrument';
import { recogniseTable } from './recognise-table';
import { openTable } from './tables/open-table';

const PREVIEW_ROWS = 20;

export async function previewFiles(
  { workspace, database }: ImportContext,
  { files, folder, settings }: ImportRequest,
  { signal }: Job,
): Promise<FilePreview> {
  const [file] = (await findFiles(files, folder)).files;
  const scratch = await mkdtemp(join(workspace.scratch, 'import-'));
  return database
    .use({ signal }, async (connection): Promise<FilePreview> => {
      const reading = { name: file.name, settings, connection, scratch, signal, warnings: new Set<string>() };
      const table = await openTable(await openContent(file), reading);
      const columns = table.header ?? table.types.map((_, at) => String(at + 1));
      const start = { file: file.name, columns, rows: table.sample.slice(0, PREVIEW_ROWS) };
      try {
        const found = recogniseTable(table, reading);
        const roles = Object.entries(found.columns).flatMap(([role, column]) =>
          column && role !== 'flag' ? [[role, columns[Number(column.sql.slice(1))]]] : [],
        );
        return {
          ...start,
          layout: found.layout,
          kind: 'trades',
          roles: Object.fromEntries(roles),
          problem: null,
        };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const problem = { message: error.message, setting: error.setting };
        return { ...start, layout: 'table', kind: null, roles: {}, problem };
      }
    })
    .finally(() => rm(scratch, { recursive: true, force: true }));
}
