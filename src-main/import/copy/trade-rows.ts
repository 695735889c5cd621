import { LAYOUTS } from '../layouts';
import type { RecognisedTable } from '../recognise-table';
import { sqlText } from '../sql';
import type { Reading, Table } from '../tables/table';
import { localTimesToUtc } from '../values/local-times';
import { findDecimalMark, numberSql } from '../values/number-sql';
import { sideSql } from '../values/side-sql';
import { EARLIEST, LATEST, timeSql } from '../values/time-sql';

/** A table whose columns are understood. */
export interface TradeTable extends RecognisedTable {
  table: Table;
  /** A zip member's name, then the file's. */
  fileNames: string[];
}

export interface TradeRows {
  /** SQL for `line`, `time`, `price`, `size`, `side`, `flagged`, `symbol`, and the `problem` of a bad row. */
  rows: string;
  timeZone: string;
  timeZoneAssumed: boolean;
}

/** SQL that turns a table's rows, which must have a `line`, into trades in UTC. */
export async function tradeRows(source: string, trades: TradeTable, reading: Reading): Promise<TradeRows> {
  const { table, columns, fileNames } = trades;
  const { price, size, side, symbol, flag } = columns;
  const layout = LAYOUTS[trades.layout];
  const symbolText = symbol ? `trim(${symbol.sql}::VARCHAR)` : 'NULL::VARCHAR';
  const wanted = symbol && reading.settings.symbol;
  const chosen = wanted ? `(FROM ${source} WHERE upper(${symbolText}) = upper(${sqlText(wanted)}))` : source;

  const decimalMark = findDecimalMark(size ? [price, size] : [price], table, reading);
  const time = await timeSql({ rows: chosen, columns, layout, decimalMark, fileNames }, reading);
  const sides = side && sideSql(side, reading);
  const values = `SELECT *, ${time.time} AS time, ${time.isLocal} AS is_local,
    ${numberSql(price, decimalMark)} ${layout.priceScale ? `/ ${layout.priceScale}` : ''} AS price,
    ${size ? numberSql(size, decimalMark) : '0::DOUBLE'} AS size, (${sides ?? 0})::TINYINT AS side,
    ${flag ? `coalesce(${flag.sql}::VARCHAR = '1', false)` : 'false'} AS flagged, ${symbolText} AS symbol
    FROM ${time.rows}`;

  const checks = [
    [
      'time',
      time.text,
      `time BETWEEN ${time.earliest ?? EARLIEST} AND ${LATEST}`,
      'is not a time like the others',
    ],
    ['price', price.sql, 'isfinite(price)', 'is not a number'],
    ['size', size?.sql, 'isfinite(size) AND size >= 0', 'is not a number of 0 or more'],
    ['side', sides && side.sql, 'side IS NOT NULL', 'is neither buy nor sell'],
    ['symbol', symbol?.sql, "symbol <> ''", 'is blank'],
  ].filter(([, text]) => text);
  const problem = checks.map(
    ([role, text, isGood, fault]) =>
      `WHEN (${isGood}) IS NOT TRUE THEN concat('the ${role} ', to_json(left(coalesce(${text}::VARCHAR, ''), 40)), ' ${fault}')`,
  );
  const rows = `(SELECT line, time, is_local, price, size, side, flagged, symbol, CASE ${problem.join(' ')} END AS problem FROM (${values}))`;

  const zone = reading.settings.timeZone ?? layout.timeZone;
  const isRegion = zone !== undefined && zone !== 'UTC';
  if (isRegion && time.localRows === 'none')
    reading.warnings.add(`The times are instants in UTC already, so the time zone ${zone} was not applied.`);
  return {
    rows: isRegion && time.localRows !== 'none' ? await localTimesToUtc(rows, zone, reading) : rows,
    timeZone: time.localRows === 'seen' ? (zone ?? 'UTC') : 'UTC',
    timeZoneAssumed: time.localRows === 'seen' && zone === undefined,
  };
}
