import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { contractInName } from '#quant/futures/contract-names';
import { InputError } from '#shared/input-error';
import type { TickKind } from '#shared/results/data';
import type { ImportSettings } from '#shared/schema/instrument';
import { contentKey } from '#workspace/content-key';
import type { Database } from '#workspace/database';
import { type Workspace, readJsonIfAny } from '#workspace/workspace';
import { writeAtomically, writeJson } from '#workspace/write-atomically';
import { spelling } from '../column-names';
import type { FileContent } from '../files/file-content';
import { sourceFile } from '../files/find-files';
import type { LayoutName } from '../layouts/layout';
import { LAYOUTS } from '../layouts/layouts';
import { recogniseTable } from '../recognise-table';
import { openTable } from '../tables/open-table';
import { type ReadRequest, withReading } from '../tables/reading';
import type { ReadSettings, Reading } from '../tables/table';
import { type WrittenCopy, writeCopy } from './write-copy';

/** Copies outlive builds. Raise this whenever a file would be read differently. */
const COPY_FORMAT = 4;

/** What is recorded beside a copy. */
interface CopyRecord extends WrittenCopy {
  name: string;
  hash: string;
  layout: LayoutName;
  kind: TickKind;
  /** The futures contract that the file's name gives. */
  contract: string;
  /** What the time column's header or the layout says of a candle's time. */
  stamp?: ImportSettings['candleStamp'];
  /** The headers of the columns carried along. */
  carried: string[];
  warnings: string[];
}

/** One file's rows in the workspace: Parquet with `time` and the `values`, by symbol and then by time. */
export interface FileCopy extends CopyRecord {
  path: string;
  key: string;
}

export interface HashedContent extends FileContent {
  /** That of the whole file. */
  hash: string;
}

function copyKey({ hash, name }: HashedContent, { columns = {}, ...rest }: ReadSettings): string {
  const given = (values: object): unknown[] =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .sort();
  return contentKey(COPY_FORMAT, hash, name, given(rest), given(columns));
}

function stampIn(header: string): CopyRecord['stamp'] {
  if (/^(close|end)/.test(spelling(header))) return 'close';
  return /^(open|start)/.test(spelling(header)) ? 'open' : undefined;
}

async function readInto(path: string, content: HashedContent, reading: Reading): Promise<CopyRecord> {
  const { name, hash, file } = content;
  const table = await openTable(content, reading);
  const recognised = recogniseTable(table, reading);
  const written = await writeCopy({ ...recognised, table }, path, reading);
  if (sourceFile(file.path).version !== file.version)
    throw new InputError(`${name} changed while it was being read. Try again once it is complete.`, 'files');
  const { layout, kind, columns, carried } = recognised;
  return {
    name,
    hash,
    layout,
    kind,
    contract: contractInName(content.innerName),
    stamp: stampIn(columns.time.header) ?? LAYOUTS[layout].candleStamp,
    carried: carried.map(({ header }) => header),
    ...written,
    warnings: [...reading.warnings],
  };
}

/** A file's copy in the workspace, which is made if it is not there. */
export async function copyFile(
  context: { workspace: Workspace; database: Database },
  request: ReadRequest & { content: HashedContent },
): Promise<FileCopy> {
  const key = copyKey(request.content, request.settings);
  const stem = join(context.workspace.imports, key);
  const path = `${stem}.parquet`;
  const known = (await readJsonIfAny(`${stem}.json`)) as CopyRecord | undefined;
  if (known && existsSync(path)) return { ...known, path, key };

  request.onProgress(0);
  const record = await writeAtomically(path, (temporary) =>
    withReading(context, request, (reading) => readInto(temporary, request.content, reading)),
  );
  await writeJson(`${stem}.json`, record);
  return { ...record, path, key };
}
