import { InputError } from '#shared/input-error';
import type { FileContent } from '../files/file-content';
import { openFeatherTable } from './feather-table';
import { openJsonTable } from './json-table';
import { openParquetTable } from './parquet-table';
import { MOST_COLUMNS, type Reading, type Table } from './table';
import { openTextTable } from './text-table';

/** Formats by their first bytes. Anything else is taken for delimited text. */
const FORMATS = [
  { signature: /^PAR1/, open: openParquetTable },
  { signature: /^ARROW1/, open: openFeatherTable },
  { signature: /^(\xef\xbb\xbf)?\s*\[\s*[[\]{]/, open: openJsonTable.bind(null, 'array') },
  {
    signature: /^(\xef\xbb\xbf)?\s*(\{\s*["}]|\[\s*[-\d.]+\s*,)/,
    open: openJsonTable.bind(null, 'unstructured'),
  },
];

async function firstBytes(content: FileContent): Promise<string> {
  try {
    for await (const chunk of content.bytes()) return chunk.toString('latin1', 0, 64);
  } catch {
    // The text reader meets the same damage, and can say at which line.
  }
  return '';
}

export async function openTable(content: FileContent, reading: Reading): Promise<Table> {
  const start = await firstBytes(content);
  const open = FORMATS.find(({ signature }) => signature.test(start))?.open ?? openTextTable;
  const table = await open(content, reading);
  if (table.types.length > MOST_COLUMNS)
    throw new InputError(
      `${reading.name} has over ${MOST_COLUMNS} columns. Keep those that you need.`,
      'files',
    );
  if (table.sample.length === 0)
    throw new InputError(`${reading.name} holds no rows. Export it again, or leave it out.`, 'files');
  return table;
}
