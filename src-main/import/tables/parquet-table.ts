import { type FileContent, asDamaged, plainPath } from '../files/file-content';
import { parquetRows } from '../sql';
import { type Reading, SAMPLE_ROWS, type Table, columnSql, numberedRows } from './table';

export async function openParquetTable(content: FileContent, reading: Reading): Promise<Table> {
  const { name, connection } = reading;
  const file = parquetRows(await plainPath(content, reading).catch(asDamaged(name)));
  const shape = await connection.run(`FROM ${file} LIMIT 0`).catch(asDamaged(name));
  const header = shape.columnNames();
  const rows = `${file} AS source(${header.map((_, position) => columnSql(position))})`;
  const sample = await connection
    .runAndReadAll(`SELECT coalesce(trim(COLUMNS(*)::VARCHAR), '') FROM (FROM ${rows} LIMIT ${SAMPLE_ROWS})`)
    .catch(asDamaged(name));
  return {
    header,
    sample: sample.getRowsJS() as string[][],
    types: shape.columnTypes().map(String),
    rows: async () => numberedRows(`(SELECT *, false AS misshapen FROM ${rows})`),
  };
}
