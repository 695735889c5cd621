import { InputError } from '#shared/input-error';
import { DAY, MILLISECOND, type Micros, SECOND } from '#shared/time';
import type { Layout } from '../layouts/layout';
import type { TickColumns } from '../recognise-table';
import { quoted, settingError } from '../setting-error';
import { type Column, type Reading, isMostly } from '../tables/table';
import { type TimeSql, dateTextSql, isDateText } from './date-text-sql';
import { type DecimalMark, numberSql } from './number-sql';

const NUMBER = /^-?\d+([.,]\d+)?(e\+?\d+)?$/i;
const CLOCK = /^(\d{1,2}:\d\d|\d{6}(\d{3}|\.\d+)?$)/;
/** Times outside these years are taken for mistakes. */
export const EARLIEST: Micros = Date.UTC(1800, 0) * MILLISECOND;
export const LATEST: Micros = Date.UTC(2200, 0) * MILLISECOND;
/** An epoch in seconds is below 10¹¹ until the year 5138, and one in milliseconds has been above it since 1973. */
const LARGEST_SECONDS = 1e11;
/** Spreadsheets count days from 30 December 1899. */
const SPREADSHEET_1970 = 25_569;

function timeError(cause: string, { header, sample }: Column, { name }: Reading): InputError {
  const example = sample.length > 0 ? `, such as ${quoted(sample[0])},` : '';
  return settingError(
    `In ${name}, the values of ${quoted(header)}${example} ${cause}.`,
    'columns.time',
    'a column of times such as 2024-01-31 09:30:00, or of epochs',
  );
}

function epochSql(column: Column, mark: DecimalMark, reading: Reading): Pick<TimeSql, 'time' | 'earliest'> {
  const values = column.sample
    .filter((text) => NUMBER.test(text))
    .map((text) => Number(text.replace(',', '.')));
  const typical = [...values].sort((one, other) => one - other)[values.length >> 1];
  if (column.type === 'VARCHAR' && isMostly(column.sample, (text) => /^\d(\.\d{1,6})?e/i.test(text)))
    throw timeError('were rounded by a spreadsheet', column, reading);
  if (typical > 20_000 && typical < 86_400)
    throw timeError('may be spreadsheet dates or seconds since midnight', column, reading);
  if (typical >= 0 && typical < 1e8)
    reading.warnings.add(
      `The times in ${quoted(column.header)} are small numbers, and were read as seconds since 1970.`,
    );

  const unit = [SECOND, MILLISECOND, 1].find(
    (micros) => Math.abs(typical) * micros < LARGEST_SECONDS * SECOND,
  );
  // Nanoseconds are past the whole numbers that a double holds.
  const time = unit
    ? `try_cast(${numberSql(column, mark)} * ${unit} AS BIGINT)`
    : `try_cast(${column.sql} AS BIGINT) // 1000`;
  // Among this century's epochs, one that lost a digit would land in the 1970s. The last row is the likeliest to.
  const isRecent = values.slice(0, -1).every((value) => value * (unit ?? 1 / 1000) > 1e9 * SECOND);
  return { time, earliest: isRecent && values.length > 2 ? 3e8 * SECOND : undefined };
}

function sinceMidnightSql(column: Column, { innerName, name }: Reading): string {
  const dates = [innerName, name].map((name) =>
    /(?<!\d)(\d{4})(0[1-9]|1[0-2])([0-2]\d|3[01])(?!\d)/.exec(name),
  );
  const [, year, month, day] = dates.find(Boolean)?.map(Number) ?? [];
  if (year === undefined) {
    throw new InputError(
      `${name} gives only times of day. Put its date in its name, as in 20240131_trade.zip.`,
      'files',
    );
  }
  const midnight = Date.UTC(year, month - 1, day) * MILLISECOND;
  return `try_cast(${midnight} + try_cast(${column.sql} AS DOUBLE) * ${MILLISECOND} AS BIGINT)`;
}

function withDate({ time, date }: TickColumns, reading: Reading): Column {
  const isClock = isMostly(time.sample, (text) => CLOCK.test(text));
  if (!date && isMostly(time.sample, (text) => /^\d{1,2}:/.test(text)))
    throw settingError(
      `${reading.name} gives times of day with no date.`,
      'columns.date',
      'the column of dates',
    );
  if (!date) return time;
  if (!isClock && isMostly(time.sample, (text) => /^\d{1,8}(\.\d+)?$/.test(text)))
    throw timeError('are not times of day such as 09:30:00', time, reading);
  if (!isClock) return time;
  const day = date.type.startsWith('TIMESTAMP') ? `${date.sql}::DATE` : date.sql;
  return {
    sql: `(trim(${day}::VARCHAR) || ' ' || trim(${time.sql}::VARCHAR))`,
    header: date.header,
    type: 'VARCHAR',
    sample: date.sample.map(
      (text, row) => `${text.replace(/ 00:00:00\S*$/, '')} ${time.sample[row] ?? time.sample[0]}`,
    ),
  };
}

export interface TimeSource {
  rows: string;
  columns: TickColumns;
  layout: Layout;
  decimalMark: DecimalMark;
}

/** How to read the times of some rows, whichever way they are written. */
export async function timeSql(source: TimeSource, reading: Reading): Promise<TimeSql> {
  const { rows, columns, layout, decimalMark } = source;
  const column = withDate(columns, reading);
  const direct = (time: string, isLocal: boolean): TimeSql => {
    return { rows, text: column.sql, time, isLocal: String(isLocal), localRows: isLocal ? 'seen' : 'none' };
  };
  if (layout.dateInName && NUMBER.test(column.sample[0]))
    return direct(sinceMidnightSql(column, reading), true);
  if (column.type.startsWith('TIMESTAMP'))
    return direct(`epoch_us(${column.sql})`, !/ZONE|TZ/.test(column.type));
  if (/date/i.test(column.header) && isMostly(column.sample, (text) => /^[2-5]\d{4}([.,]\d+)?$/.test(text))) {
    reading.warnings.add(`The numbers in ${quoted(column.header)} were read as a spreadsheet's dates.`);
    const days = `(${numberSql(column, decimalMark)} - ${SPREADSHEET_1970})`;
    return direct(`try_cast(round(${days} * ${DAY / MILLISECOND}) * ${MILLISECOND} AS BIGINT)`, true);
  }
  if (isMostly(column.sample, isDateText)) return dateTextSql(source, column, reading);
  if (isMostly(column.sample, (text) => NUMBER.test(text))) {
    const { time, earliest } = epochSql(column, decimalMark, reading);
    return { ...direct(time, false), earliest };
  }
  throw timeError('are not times in a known form', column, reading);
}
