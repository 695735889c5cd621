import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { RejectedRow } from '#shared/results/data';
import { quotedList, settingError } from '../setting-error';
import { queryRows, sqlText } from '../sql';
import { MOST_LISTED, type Reading, type Rejects } from '../tables/table';
import { type TradeRows, type TradeTable, tradeRows } from './trade-rows';

const MOST_REJECTED_SHARE = 0.01;

export interface WrittenTrades extends Omit<TradeRows, 'rows'> {
  symbol: string | null;
  rejects: Rejects;
}

/**
 * Version 2's own encodings make ticks as small as LZ4 does, and are read in less time.
 * A small dictionary is soon given up on a column that does not repeat, such as the time.
 */
export function copySql(query: string, path: string): string {
  return `COPY (${query}) TO ${sqlText(path)}
    (FORMAT parquet, PARQUET_VERSION v2, COMPRESSION uncompressed,
     DICTIONARY_SIZE_LIMIT 4096, WRITE_BLOOM_FILTER false, USE_TMP_FILE false)`;
}

function tradesSql(time: string): string {
  return `SELECT make_timestamp(${time}) AS time, price, size, side, flagged`;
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
    'one of them',
  );
}

/** One pass over a clean file. It fails at the first bad row, as it cannot tell the line. */
async function writeClean(
  source: string,
  trades: TradeTable,
  path: string,
  reading: Reading,
): Promise<WrittenTrades> {
  const column = trades.columns.symbol;
  // The last row may be cut off within its symbol.
  const first = column?.sample.slice(0, Math.max(1, column.sample.length - 1));
  const symbol = first ? (reading.settings.symbol ?? onlySymbol(first, reading.name)) : null;
  const { rows, ...zone } = await tradeRows(`(SELECT *, 0 AS line FROM ${source})`, trades, reading);
  const isOfSymbol = symbol === null ? 'true' : `upper(symbol) = upper(${sqlText(symbol)})`;
  const time = `CASE WHEN problem IS NULL AND ${isOfSymbol} THEN time ELSE error('bad row') END`;
  await reading.connection.run(copySql(`${tradesSql(time)} FROM ${rows}`, path));
  return { ...zone, symbol, rejects: { count: 0, first: [] } };
}

async function accountForRejects(malformed: Rejects, { name, connection }: Reading): Promise<Rejects> {
  const [{ good, bad }] = await queryRows<{ good: number; bad: number }>(
    connection,
    'SELECT count(*) - count(problem) AS good, count(problem) AS bad FROM checked',
  );
  const unreadable = await queryRows<RejectedRow>(
    connection,
    `SELECT ${sqlText(name)} AS file, line, problem AS reason FROM checked WHERE problem IS NOT NULL ORDER BY line LIMIT ${MOST_LISTED}`,
  );
  const count = malformed.count + bad;
  const first = [...malformed.first, ...unreadable].sort((one, other) => one.line - other.line);
  if (count <= MOST_REJECTED_SHARE * (good + count)) return { count, first: first.slice(0, MOST_LISTED) };
  throw new InputError(
    `${name} line ${first[0].line}: ${first[0].reason}. With ${countText(count)} of ${countText(good + count)} rows unreadable, over 1%, nothing was imported. Mend or remove those rows.`,
    'files',
  );
}

/** Numbers the lines first, so that bad rows can be set aside and named. */
async function writeChecked(trades: TradeTable, path: string, reading: Reading): Promise<WrittenTrades> {
  const { name, connection } = reading;
  const numbered = await trades.table.numberedRows(trades.positions);
  const { rows, ...zone } = await tradeRows(numbered.rows, trades, reading);
  await connection.run(`CREATE TEMP TABLE checked AS FROM ${rows}`);
  const rejects = await accountForRejects(numbered.rejects, reading);
  const symbols = await queryRows<{ symbol: string }>(
    connection,
    `SELECT symbol FROM checked WHERE problem IS NULL AND symbol IS NOT NULL GROUP BY symbol ORDER BY min(line) LIMIT ${MOST_LISTED}`,
  );
  const symbol = onlySymbol(
    symbols.map((row) => row.symbol),
    name,
  );
  await connection.run(copySql(`${tradesSql('time')} FROM checked WHERE problem IS NULL`, path));
  return { ...zone, symbol, rejects };
}

/** Writes a table's good rows to Parquet, in the file's order. */
export async function writeTrades(
  trades: TradeTable,
  path: string,
  reading: Reading,
): Promise<WrittenTrades> {
  try {
    const source = await trades.table.quickRows();
    if (source) return await writeClean(source, trades, path, reading);
  } catch (error) {
    // Whatever else went wrong, the checked reading either gets past it or meets it again.
    if (error instanceof InputError || reading.signal.aborted) throw error;
  }
  return writeChecked(trades, path, reading);
}
