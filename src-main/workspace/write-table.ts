import { extname } from 'node:path';
import type { DuckDBConnection } from '@duckdb/node-api';
import { InputError } from '#shared/input-error';
import { spreadsheetText } from '#shared/spreadsheet-text';
import type { Database } from './database';
import { sqlName, sqlText } from './sql-quoting';
import type { ColumnHead, ColumnValues } from './table';
import { writeAtomically } from './write-atomically';

export type TableFormat = 'csv' | 'parquet';

/** A table as a stream, so that it need not fit in memory. Each batch has values for every column. */
export interface TableStream {
  columns: ColumnHead[];
  batches: Iterable<ColumnValues[]>;
}

interface Feed {
  width: number;
  chunks: Iterator<ColumnValues[]>;
}

export const CHUNK_ROWS = 2048;
/** DuckDB holds a whole Parquet row group in memory, so a wide table gets fewer rows than its usual. */
const ROW_GROUP = { rows: 122_880, cells: 2 ** 22 };

const feeds = new Map<number, Feed>();
const registrations = new WeakMap<Database, Promise<void>>();
let lastFeed = 0;

export function formatOf(path: string): TableFormat {
  const ending = extname(path).slice(1).toLowerCase();
  if (ending === 'csv' || ending === 'parquet') return ending;
  throw new InputError(`Cannot tell the format of ${path}. End its name in .csv or .parquet.`);
}

function* chunksOf(batches: Iterable<ColumnValues[]>): Generator<ColumnValues[]> {
  for (const batch of batches) {
    for (let from = 0; from < batch[0].length; from += CHUNK_ROWS) {
      yield batch.map((values) => values.subarray(from, from + CHUNK_ROWS));
    }
  }
}

/** Makes `feed(number)` a table of doubles, which DuckDB pulls from the feed of that number. */
async function registerFeed(connection: DuckDBConnection): Promise<void> {
  const { DOUBLE, DuckDBTableFunction, INTEGER } = await import('@duckdb/node-api');
  const { default: bindings } = await import('@duckdb/node-bindings');
  const doubles = new Float64Array(CHUNK_ROWS);
  const feed = DuckDBTableFunction.create({
    name: 'feed',
    parameterTypes: [INTEGER],
    bindFunction(info) {
      const number = info.getParameter(0) as number;
      for (let column = 0; column < (feeds.get(number)?.width ?? 0); column++)
        info.addResultColumn(`c${column}`, DOUBLE);
      info.setBindData({ number });
    },
    initFunction() {},
    mainFunction(info, output) {
      const chunk: ColumnValues[] =
        feeds.get((info.bindData as { number: number }).number)?.chunks.next().value ?? [];
      output.rowCount = chunk[0]?.length ?? 0;
      chunk.forEach((values, column) => {
        doubles.set(values);
        const vector = bindings.data_chunk_get_vector(output.chunk, column);
        bindings.copy_data_to_vector(vector, 0, doubles.buffer, 0, values.length * doubles.BYTES_PER_ELEMENT);
      });
    },
  });
  connection.registerTableFunction(feed);
}

function textIn(format: TableFormat, text: string): string {
  return format === 'csv' ? spreadsheetText(text) : text;
}

/** Parquet carries its columns' descriptions, as JSON under the key `tickwright.columns`. */
function copyOptions(format: TableFormat, columns: ColumnHead[]): string {
  if (format === 'csv') return 'FORMAT csv, HEADER';
  const described = columns.map(({ name, type, description }) => ({ name, type, description }));
  const groupRows = Math.min(ROW_GROUP.rows, Math.ceil(ROW_GROUP.cells / columns.length));
  return `FORMAT parquet, ROW_GROUP_SIZE ${groupRows}, KV_METADATA {'tickwright.columns': ${sqlText(JSON.stringify(described))}}`;
}

export function expressionOf({ type, words = [] }: ColumnHead, double: string, format: TableFormat): string {
  const value = `nullif(${double}, 'NaN')`;
  switch (type) {
    case 'number':
      return value;
    case 'integer':
      return `${value}::INTEGER`;
    case 'boolean':
      return `${double} <> 0`;
    case 'text':
      return `([${words.map((word) => sqlText(textIn(format, word))).join(', ')}]::VARCHAR[])[${value}::INTEGER + 1]`;
    case 'time':
      return format === 'csv'
        ? `strftime(make_timestamp(${value}::BIGINT), '%Y-%m-%dT%H:%M:%S.%fZ')`
        : `make_timestamptz(${value}::BIGINT)`;
  }
}

/** Writes a table as CSV or Parquet, by the name's ending, and returns its number of rows. */
export function writeTable(
  database: Database,
  { columns, batches }: TableStream,
  path: string,
  signal: AbortSignal,
): Promise<number> {
  const format = formatOf(path);
  const select = columns.map(
    (column, at) => `${expressionOf(column, `c${at}`, format)} AS ${sqlName(textIn(format, column.name))}`,
  );
  return writeAtomically(path, (temporary) =>
    database.use({ signal }, async (connection) => {
      if (!registrations.has(database)) registrations.set(database, registerFeed(connection));
      await registrations.get(database);
      const feed = ++lastFeed;
      feeds.set(feed, { width: columns.length, chunks: chunksOf(batches) });
      try {
        const copy = `COPY (SELECT ${select.join(', ')} FROM feed(${feed})) TO $1 (${copyOptions(format, columns)})`;
        return (await connection.run(copy, [temporary])).rowsChanged;
      } finally {
        feeds.delete(feed);
      }
    }),
  );
}
