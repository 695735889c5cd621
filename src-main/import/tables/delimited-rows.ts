import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sqlText } from '#workspace/sql-quoting';
import { sqlPath } from '../sql';
import { type Reading, columnSql } from './table';
import { LONGEST_LINE } from './text-lines';

interface Dialect {
  separator: string;
  quote: string;
  skip: number;
  width: number;
  /** How many fields past the width may be there. A row with more fails the query. */
  spare: number;
}

/**
 * SQL for a row for each line that is not empty. Nothing is left to DuckDB's guesses, which round prices, swap
 * dates and drop rows. Only a field that is missing is NULL.
 */
export function delimitedRows(path: string, { separator, quote, skip, width, spare }: Dialect): string {
  const columns = Array.from({ length: width + spare }, (_, position) => columnSql(position));
  const faults = [
    `${columns[width - 1]} IS NULL`,
    ...columns.slice(width).map((column) => `coalesce(${column} <> '', false)`),
  ];
  return `(SELECT *, ${faults.join(' OR ')} AS misshapen
    FROM read_csv(${sqlPath(path)}, columns = {${columns.map((column) => `${column}: 'VARCHAR'`)}},
      delim = ${sqlText(separator)}, quote = '${quote}', escape = '${quote}', skip = ${skip}, comment = '',
      header = false, auto_detect = false, strict_mode = true, hive_partitioning = false, compression = 'none',
      null_padding = true, nullstr = chr(1), allow_quoted_nulls = false, max_line_size = ${4 * LONGEST_LINE}))`;
}

/** SQL for rows that DuckDB cannot read where they are, once they are written out between tabs. */
export async function rewrittenRows(
  batches: AsyncIterable<string[][]>,
  width: number,
  { scratch, signal }: Reading,
): Promise<string> {
  const path = join(scratch, 'rewritten');
  async function* text(): AsyncGenerator<string> {
    for await (const rows of batches)
      yield rows
        .map((fields) => `${fields.map((field) => field.replace(/[\t\n\r]/g, ' ').trim()).join('\t')}\n`)
        .join('');
  }
  await writeFile(path, text(), { signal });
  return delimitedRows(path, { separator: '\t', quote: '', skip: 0, width, spare: 0 });
}
