import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '#shared/input-error';
import type { Micros } from '#shared/time';
import { isFullDisk } from '#workspace/full-disk';
import { sqlText } from '#workspace/sql-quoting';
import { blameFile } from '../files/file-content';
import { quotedList, settingError } from '../setting-error';
import { parquetRows, queryRows, sqlPath } from '../sql';
import type { Reading, TableRows } from '../tables/table';
import { type Rejects, traceBadRows } from './rejects';
import { type TickRows, type TickTable, tickRows } from './tick-rows';

/** The rows of one symbol, which lie together in a copy. */
export interface SymbolRun {
  symbol: string | null;
  rows: number;
  first: Micros;
  last: Micros;
}

export interface WrittenCopy extends Omit<TickRows, 'rows'> {
  runs: SymbolRun[];
  reordered: number;
  rejects: Rejects;
}

/**
 * Version 2's own encodings make ticks as small as LZ4 does, and are read in less time.
 * A small dictionary is soon given up on a column that does not repeat, such as the time.
 */
function copySql(query: string, path: string): string {
  return `COPY (${query}) TO ${sqlText(path)}
    (FORMAT parquet, PARQUET_VERSION v2, COMPRESSION uncompressed,
     DICTIONARY_SIZE_LIMIT 4096, WRITE_BLOOM_FILTER false, USE_TMP_FILE false)`;
}

/** The one symbol among these, whatever their case. */
export function onlySymbol(symbols: string[], holder: string): string | null {
  const distinct = [
    ...new Map(symbols.map((symbol) => [symbol.toUpperCase(), symbol] as const).reverse()).values(),
  ];
  if (distinct.length <= 1) return distinct[0] ?? null;
  throw settingError(
    `There are several symbols in ${holder}: ${quotedList(distinct.sort())}.`,
    'symbol',
    'one of them, or join futures contracts with "roll" (--roll)',
  );
}

/** Leaves the good rows of a copy, by symbol and then by time. Rows of one time keep their order. */
async function tidy(
  path: string,
  hasSymbol: boolean,
  hasBadRows: boolean,
  { name, settings, connection, scratch }: Reading,
): Promise<Pick<WrittenCopy, 'runs' | 'reordered'>> {
  const good = `FROM ${parquetRows(path)} ${hasBadRows ? 'WHERE problem IS NULL' : ''}`;
  const bySymbol = hasSymbol && settings.joinsContracts;
  const steps = `(SELECT *, lag(time) OVER (${bySymbol ? 'PARTITION BY upper(symbol) ORDER BY file_row_number' : ''}) AS before ${good})`;
  const found = await queryRows<SymbolRun & { reordered: number }>(
    connection,
    `SELECT ${hasSymbol ? 'first(symbol)' : 'NULL'} AS symbol, count(*) AS rows, epoch_us(min(time)) AS first,
       epoch_us(max(time)) AS last, count(*) FILTER (time < before) AS reordered
     FROM ${steps} ${hasSymbol ? 'GROUP BY upper(symbol) ORDER BY upper(first(symbol))' : 'HAVING count(*) > 0'}`,
  );
  if (!bySymbol)
    onlySymbol(
      found.flatMap(({ symbol }) => symbol ?? []),
      name,
    );
  const reordered = found.reduce((sum, run) => sum + run.reordered, 0);
  const needsSorting = reordered > 0 || found.length > 1;
  if (needsSorting || hasBadRows) {
    const order = needsSorting ? `ORDER BY ${bySymbol ? 'upper(symbol),' : ''} time, file_row_number` : '';
    const tidied = join(scratch, 'tidied');
    await connection.run(copySql(`${good} ${order}`, tidied));
    await rename(tidied, path);
  }
  return { runs: found.map(({ reordered, ...run }) => run), reordered };
}

/** Bad rows are written too, so that one of them does not cost a second reading of the file. */
async function writeRows(
  source: TableRows,
  isQuick: boolean,
  ticks: TickTable,
  path: string,
  reading: Reading,
): Promise<WrittenCopy> {
  const { connection } = reading;
  const { rows, ...read } = await tickRows(source.sql, ticks, reading);
  const time = 'make_timestamp(CASE WHEN problem IS NULL THEN time END) AS time';
  await connection.run(copySql(`SELECT ${time}, ${read.values}, problem FROM ${rows}`, path));
  const [counts] = await queryRows<{ good: number; bad: number }>(
    connection,
    `SELECT sum(stats_null_count)::BIGINT AS good, sum(num_values - stats_null_count)::BIGINT AS bad
     FROM parquet_metadata(${sqlPath(path)}) WHERE path_in_schema = 'problem'`,
  );
  const position = read.values.includes('source_row') ? 'source_row' : 'file_row_number';
  const bad = counts.bad ?? 0;
  const { rejects, isSure, refusal } = await traceBadRows(
    { path, position, good: counts.good, bad },
    source,
    reading,
  );
  if (isQuick && (!isSure || refusal)) throw new Error('The lines must be split one by one.');
  if (refusal) throw refusal;
  return { ...read, ...(await tidy(path, !!ticks.columns.symbol, bad > 0, reading)), rejects };
}

/** Writes a table's good rows to Parquet. */
export async function writeCopy(ticks: TickTable, path: string, reading: Reading): Promise<WrittenCopy> {
  const { table, columns } = ticks;
  const { settings, name, signal } = reading;
  // The last row may be cut off within its symbol.
  if (columns.symbol && !settings.symbol && !settings.joinsContracts)
    onlySymbol(columns.symbol.sample.slice(0, -1), name);
  try {
    if (table.quickRows) return await writeRows(await table.quickRows(), true, ticks, path, reading);
  } catch (error) {
    // Whatever else went wrong, the reading line by line either gets past it or meets it again.
    const isFinal = error instanceof InputError && error.setting !== 'symbol';
    if (isFinal || isFullDisk(error) || signal.aborted) throw error;
  }
  return writeRows(await table.rows(), false, ticks, path, reading).catch(blameFile(name));
}
