import { splitClock } from '#shared/schema/clock';
import { sqlText } from '#workspace/sql-quoting';
import { LAYOUTS } from '../layouts/layouts';
import type { RecognisedTable } from '../recognise-table';
import type { Reading, Table } from '../tables/table';
import { localTimesToUtc } from '../values/local-times';
import { findDecimalMark } from '../values/number-sql';
import { EARLIEST, LATEST, timeSql } from '../values/time-sql';
import { type Value, tickValues } from './tick-values';

/** A table whose columns are understood. */
export interface TickTable extends RecognisedTable {
  table: Table;
}

export interface TickRows {
  /** SQL for `time`, the `values`, and the `problem` of a bad row. */
  rows: string;
  values: string[];
  timeZone: string;
  timeZoneAssumed: boolean;
}

export const MISSHAPEN_ROW = 'it does not have the fields of the others';

function problemSql(values: Value[]): string {
  const cases = values.flatMap(({ name, check }) => {
    if (!check) return [];
    const shown = `to_json(left(coalesce(${check.text}::VARCHAR, ''), 40))`;
    return `WHEN (${check.isGood}) IS NOT TRUE THEN concat('the ${name} ', ${shown}, ' ${check.fault}')`;
  });
  // Nearly all rows leave at the first test.
  const isGood = ['NOT misshapen', ...values.flatMap(({ check }) => check?.isGood ?? [])].join(' AND ');
  return `CASE WHEN ${isGood} THEN NULL WHEN misshapen THEN '${MISSHAPEN_ROW}' ${cases.join(' ')} END`;
}

/** The rows of the symbol that is asked for, each with its `position` among all. Contracts start with their symbol. */
function rowsOfSymbol(source: string, symbol: string, wanted: string, isRoot: boolean): string {
  const [text, name] = [`upper(${symbol})`, `upper(${sqlText(wanted)})`];
  return `(FROM (SELECT *, row_number() OVER () - 1 AS position FROM ${source})
    WHERE misshapen OR ${isRoot ? `starts_with(${text}, ${name})` : `${text} = ${name}`})`;
}

/** As in `Gmt time` or `Time (UTC+8)`. */
function zoneInHeader(header: string): string | undefined {
  const [found, hours, minutes = '00'] = /(?:utc|gmt)(?:\s*([-+]\d\d?):?(\d\d)?)?/i.exec(header) ?? [];
  return found && (hours ? `UTC${hours}:${minutes}` : 'UTC');
}

/** SQL that turns a table's rows into ticks in UTC, or into other values that have a time. */
export async function tickRows(
  source: string,
  ticks: TickTable,
  reading: Reading,
  valuesOf = tickValues,
): Promise<TickRows> {
  const { table, columns } = ticks;
  const { settings } = reading;
  const layout = LAYOUTS[ticks.layout];
  const { price, size, bid, ask, close, symbol } = columns;
  const decimalMark = findDecimalMark(
    [price, size, bid, ask, close].filter((column) => !!column),
    table,
    reading,
  );
  const values = valuesOf(ticks, decimalMark, reading);
  let chosen = source;
  if (symbol) {
    const text = `trim(${symbol.sql}::VARCHAR)`;
    values.push({
      name: 'symbol',
      sql: text,
      check: { text: symbol.sql, isGood: "symbol <> ''", fault: 'is blank' },
    });
    if (settings.symbol) {
      chosen = rowsOfSymbol(source, text, settings.symbol, settings.joinsContracts);
      values.push({ name: 'source_row', sql: 'position' });
    }
  }

  const time = await timeSql({ rows: chosen, columns, layout, decimalMark }, reading);
  const clock = settings.timeZone ?? layout.timeZone ?? zoneInHeader(columns.time.header);
  const { zone, ahead } = splitClock(clock ?? 'UTC');
  const timeValue = {
    name: 'time',
    sql: ahead === 0 ? time.time : `${time.time} - CASE WHEN ${time.isLocal} THEN ${ahead} ELSE 0 END`,
    check: {
      text: time.text,
      isGood: `time BETWEEN ${time.earliest ?? EARLIEST} AND ${LATEST}`,
      fault: 'is not a time like the others',
    },
  };
  const all = [timeValue, ...values];
  const rows = `(SELECT ${all.map(({ name }) => name)}, is_local, ${problemSql(all)} AS problem
    FROM (SELECT *, ${all.map(({ name, sql }) => `${sql} AS ${name}`)}, ${time.isLocal} AS is_local FROM ${time.rows}))`;

  if (time.localRows === 'none' && (settings.timeZone ?? 'UTC') !== 'UTC')
    reading.warnings.add(`The times are instants in UTC already, so the time zone ${clock} was not applied.`);
  return {
    rows:
      zone !== 'UTC' && time.localRows !== 'none'
        ? await localTimesToUtc(rows, zone, ticks.kind, reading)
        : rows,
    values: values.map(({ name }) => name),
    timeZone: time.localRows === 'seen' ? (clock ?? 'UTC') : 'UTC',
    timeZoneAssumed: time.localRows === 'seen' && clock === undefined,
  };
}
