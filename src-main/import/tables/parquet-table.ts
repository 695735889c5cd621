import { join } from 'node:path';
import { InputError } from '#shared/input-error';
import { type FileContent, damagedFile, plainPath } from '../files/file-content';
import { parquetRows } from '../sql';
import { MOST_COLUMNS, type Reading, SAMPLE_ROWS, type Table, columnSql } from './table';

export async function openParquetTable(content: FileContent, reading: Reading): Promise<Table> {
  const { name, connection, scratch, signal } = reading;
  const damaged = (error: unknown): Promise<never> => Promise.reject(damagedFile(name, error));
  const file = parquetRows(await plainPath(content, join(scratch, 'unpacked'), signal).catch(damaged));
  const shape = await connection.run(`FROM ${file} LIMIT 0`).catch(damaged);
  const header = shape.columnNames();
  if (header.length > MOST_COLUMNS)
    throw new InputError(`${name} has over ${MOST_COLUMNS} columns. Keep those of the trades.`, 'files');
  const rows = `${file} AS source(${header.map((_, position) => columnSql(position))})`;
  const sample = await connection
    .runAndReadAll(`SELECT coalesce(trim(COLUMNS(*)::VARCHAR), '') FROM (FROM ${rows} LIMIT ${SAMPLE_ROWS})`)
    .catch(damaged);
  return {
    header,
    sample: sample.getRowsJS() as string[][],
    types: shape.columnTypes().map(String),
    quickRows: async () => rows,
    async numberedRows(columns) {
      const numbered = `SELECT row_number() OVER () AS line, ${columns.map(columnSql)} FROM ${rows}`;
      await connection.run(`CREATE TEMP TABLE numbered AS ${numbered}`).catch(damaged);
      return { rows: 'numbered', rejects: { count: 0, first: [] } };
    },
  };
}
