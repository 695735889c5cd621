import type { DuckDBConnection, DuckDBResult, DuckDBValue } from '@duckdb/node-api';
import { InputError } from '#shared/input-error';
import type { QueryResult } from '#shared/results/explore';
import type { ColumnType } from '#shared/results/workstation';
import { Database } from './database';
import { MEMORY_SHARES, type Resources } from './resources';
import { sqlName } from './sql-quoting';
import type { Table } from './table';
import type { Workspace } from './workspace';
import { CHUNK_ROWS, expressionOf } from './write-table';

const MOST_ROWS = 10_000;
const MOST_CELLS = 200_000;
const MOST_CHARACTERS = 4000;
const EXACT_INTEGER = BigInt(Number.MAX_SAFE_INTEGER);

/** Some rows of a table. */
export interface OfferedTable {
  table: Table;
  rows: Uint32Array;
}

interface Scan extends OfferedTable {
  done: number;
}

/** Makes each table a view that reads its columns in place, and only those that a query uses. */
async function offer(connection: DuckDBConnection, tables: Map<string, OfferedTable>): Promise<void> {
  const { DOUBLE, DuckDBTableFunction } = await import('@duckdb/node-api');
  const { default: bindings } = await import('@duckdb/node-bindings');
  const doubles = new Float64Array(CHUNK_ROWS);
  for (const [name, offered] of tables) {
    const reader = DuckDBTableFunction.create({
      name: `${name}_values`,
      supportsProjectionPushdown: true,
      bindFunction(info) {
        offered.table.forEach((_, at) => info.addResultColumn(`c${at}`, DOUBLE));
        info.setCardinality(offered.rows.length, true);
      },
      initFunction(info) {
        const table = info.getColumnIndexes().map((at) => offered.table[at]);
        info.setInitData({ table, rows: offered.rows, done: 0 } satisfies Scan);
      },
      mainFunction(info, output) {
        const scan = info.initData as Scan;
        const rows = scan.rows.subarray(scan.done, (scan.done += CHUNK_ROWS));
        output.rowCount = rows.length;
        scan.table.forEach((column, place) => {
          for (let at = 0; at < rows.length; at++)
            doubles[at] = column.valueAt?.(rows[at]) ?? column.values[rows[at]];
          const vector = bindings.data_chunk_get_vector(output.chunk, place);
          bindings.copy_data_to_vector(vector, 0, doubles.buffer, 0, rows.length * doubles.BYTES_PER_ELEMENT);
        });
      },
    });
    connection.registerTableFunction(reader);
    const select = offered.table.map(
      (column, at) => `${expressionOf(column, `c${at}`, 'parquet')} AS ${sqlName(column.name)}`,
    );
    await connection.run(`CREATE VIEW ${name} AS SELECT ${select.join(', ')} FROM ${name}_values()`);
  }
}

function typeOf(sqlType: string): ColumnType {
  if (/^U?(TINY|SMALL|BIG|HUGE)INT$|^U?INTEGER$/.test(sqlType)) return 'integer';
  if (/^(DOUBLE|FLOAT|DECIMAL\(\d+,\d+\))$/.test(sqlType)) return 'number';
  return sqlType === 'TIMESTAMP WITH TIME ZONE' ? 'time' : 'text';
}

/** A value that a number cannot hold, such as a huge integer or infinity, stays text. */
function cellOf(value: DuckDBValue, type: ColumnType): number | string | null {
  if (value === null) return null;
  const plain = type === 'time' ? (value as { micros: bigint }).micros : value;
  const isExact = typeof plain !== 'bigint' || (-EXACT_INTEGER <= plain && plain <= EXACT_INTEGER);
  if (type !== 'text' && isExact && Number.isFinite(Number(plain))) return Number(plain);
  const text = String(value);
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

async function firstRows(result: DuckDBResult): Promise<QueryResult> {
  const columns = result
    .deduplicatedColumnNames()
    .map((name, at) => ({ name, type: typeOf(String(result.columnType(at))) }));
  const most = Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / columns.length));
  const rows: QueryResult['rows'] = [];
  for await (const chunk of result) {
    const vectors = columns.map((_, at) => chunk.getColumnVector(at));
    for (let row = 0; row < chunk.rowCount; row++) {
      if (rows.length === most) return { columns, rows, isCut: true };
      rows.push(vectors.map((vector, at) => cellOf(vector.getItem(row), columns[at].type)));
    }
  }
  return { columns, rows, isCut: false };
}

function explained(message: string): string {
  if (message.startsWith('Permission Error')) return `The console can read and write no file. ${message}`;
  if (!message.startsWith('Out of Memory')) return message;
  return 'The query needs more memory than the console may use. Ask for fewer rows or columns.';
}

/** Runs a user's SQL in a database of its own, which can reach no file and is gone afterwards. */
export async function sealedQuery(
  { workspace, resources }: { workspace: Workspace; resources: Resources },
  tables: Map<string, OfferedTable>,
  sql: string,
  signal: AbortSignal,
): Promise<QueryResult> {
  const database = new Database(workspace, resources, {
    memory_limit: `${Math.floor(resources.memory * MEMORY_SHARES.oneResult)}B`,
    // A folder to spill to would stay open to COPY.
    temp_directory: '',
    allow_persistent_secrets: 'false',
  });
  try {
    return await database.use({ signal }, async (connection) => {
      await offer(connection, tables);
      await connection.run('SET enable_external_access = false; SET lock_configuration = true');
      return connection
        .stream(sql)
        .then(firstRows)
        .catch((error: Error) => {
          throw new InputError(explained(error.message.replace(/^Failed to extract statements: /, '')));
        });
    });
  } finally {
    await database.close();
  }
}
