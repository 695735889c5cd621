import type { DuckDBConnection } from '@duckdb/node-api';
import { sqlText } from '#workspace/sql-quoting';

/** The path of a file to read. DuckDB would take brackets, `*` and `?` in it as a pattern. */
export function sqlPath(path: string): string {
  return sqlText(path.replace(/[[*?]/g, '[$&]'));
}

/** Without the option, a folder named `price=5` would overwrite that column. */
export function parquetRows(path: string): string {
  return `read_parquet(${sqlPath(path)}, hive_partitioning = false)`;
}

/** The rows of a small result, with whole numbers as numbers. */
export async function queryRows<Row>(connection: DuckDBConnection, sql: string): Promise<Row[]> {
  const rows = (await connection.runAndReadAll(sql)).getRowObjectsJS();
  for (const row of rows) {
    for (const name in row) if (typeof row[name] === 'bigint') row[name] = Number(row[name]);
  }
  return rows as Row[];
}
