import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { FilePreview } from '#shared/results/data';
import { findRoles } from './column-roles';
import type { ImportContext } from './copy/copy-files';
import { chosenContents, openContents } from './files/file-content';
import { findFiles } from './files/find-files';
import type { ImportRequest } from './import-instrument';
import { findLayout, ownHeaders } from './layouts/find-layout';
import { recogniseTable } from './recognise-table';
import { openTable } from './tables/open-table';
import { readSettingsOf, withReading } from './tables/reading';

const PREVIEW_ROWS = 20;

/** The start of the first file, understood as far as it can be. */
export async function previewFiles(
  context: ImportContext,
  request: ImportRequest,
  { signal }: Job,
): Promise<FilePreview> {
  const settings = readSettingsOf(request.settings);
  const contents = await openContents((await findFiles(request.files, request.folder)).files[0]);
  let problem: FilePreview['problem'] = null;
  function attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem ??= { message: error.message, setting: error.setting };
      return undefined;
    }
  }

  const [content] = attempt(() => chosenContents(contents, settings)) ?? contents;
  return withReading(context, { content, settings, signal, onProgress() {} }, async (reading) => {
    const table = await openTable(content, reading);
    const found = attempt(() => findLayout(table, reading)) ?? {
      layout: 'table',
      headers: ownHeaders(table),
    };
    const positions = Object.entries(attempt(() => findRoles(table, found, reading))?.positions ?? {});
    const kind = attempt(() => recogniseTable(table, reading))?.kind ?? null;
    return {
      file: content.name,
      columns: found.headers,
      rows: table.sample.slice(0, PREVIEW_ROWS).map((row) => row.slice(0, found.headers.length)),
      layout: found.layout,
      kind,
      roles: Object.fromEntries(
        positions.flatMap(([role, at]) => (at === undefined ? [] : [[role, found.headers[at]]])),
      ),
      problem,
    };
  });
}
