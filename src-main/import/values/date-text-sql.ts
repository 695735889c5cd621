import { MINUTE, type Micros } from '#shared/time';
import { sqlText } from '#workspace/sql-quoting';
import type { Layout } from '../layouts/layout';
import { quoted, settingError } from '../setting-error';
import { queryRows } from '../sql';
import { type Column, type Reading } from '../tables/table';

/** SQL that reads times. */
export interface TimeSql {
  /** The rows that the expressions below are of. */
  rows: string;
  /** The time as the file writes it. */
  text: string;
  /** Microseconds since 1970, in UTC or on the local clock. NULL if unreadable. */
  time: string;
  /** Whether a row's time carries no zone. */
  isLocal: string;
  /** Whether the first rows have such times, later ones may, or none can. */
  localRows: 'seen' | 'possible' | 'none';
  /** Anything earlier is a mistake. */
  earliest?: Micros;
}

interface DateSource {
  rows: string;
  layout: Layout;
}

type Order = 'ymd' | 'dmy' | 'mdy';

// Both JavaScript and DuckDB run these patterns. The groups are those of PARTS.
const PARTS = ['first', 'second', 'third', 'hours', 'minutes', 'seconds', 'fraction', 'meridiem', 'zone'];
const CLOCK = String.raw`(?:[t\s,_-]*(\d{1,2}):?(\d\d)(?::?(\d\d)(?:[.,: ]?(\d{1,9}))?)?\s*(?:([ap])\.?m\.?)?)?`;
const ZONE = String.raw`\s*(z|utc|gmt|(?:utc|gmt)?[-+]\d\d?(?::?\d\d)?)?\s*$`;
const SEPARATED = String.raw`^\s*(\d{4}|\d\d?|[a-z]{3,9})[-/. ]+(\d\d?|[a-z]{3,9})[-/., ]+(\d{4}|\d\d?)${CLOCK}${ZONE}`;
const COMPACT = String.raw`^\s*(19\d\d|20\d\d)(0[1-9]|1[0-2])([0-3]\d)${CLOCK}${ZONE}`;
const MONTHS = "['jan','feb','mar','apr','may','jun','jul','aug','sep','oct','nov','dec']";
/** Two-digit years below this are of the 2000s. */
const CENTURY_PIVOT = 50;

export function isDateText(text: string): boolean {
  // Digits alone are a date only at these lengths; at the others they are an epoch.
  if (/^\d+(\.\d+)?$/.test(text) && !/^(\d{8}|\d{12}|\d{14}(\.?\d{3,})?)$/.test(text)) return false;
  return new RegExp(`${SEPARATED}|${COMPACT}`, 'i').test(text);
}

export function isDateOnly(text: string): boolean {
  // Five digits are a spreadsheet's date.
  if (/^\d{5}$/.test(text)) return true;
  return isDateText(text) && !text.includes(':') && text.replace(/\D/g, '').length <= 8;
}

async function findOrder(
  example: RegExpExecArray,
  parts: string,
  { rows, layout }: DateSource,
  reading: Reading,
): Promise<Order> {
  const [text, first, second] = example;
  if (/^\d{4}$/.test(first)) return 'ymd';
  if (/\D/.test(first)) return 'mdy';
  if (/\D/.test(second)) return 'dmy';
  if (reading.settings.dateOrder) return reading.settings.dateOrder;
  const [found] = await queryRows<{ dayFirst: boolean }>(
    reading.connection,
    `SELECT a > 12 AS dayFirst
     FROM (SELECT try_cast(p.first AS INT) AS a, try_cast(p.second AS INT) AS b FROM (SELECT ${parts} AS p FROM ${rows}))
     WHERE least(a, b) <= 12 AND greatest(a, b) BETWEEN 13 AND 31 LIMIT 1`,
  );
  if (found?.dayFirst && layout.isCommonForm && layout.dateOrder === 'mdy') {
    const cause = `${reading.name} has no header, and with the day first it is of no known layout.`;
    throw settingError(cause, 'columns', 'the column numbers, such as date=1,time=2,price=3,size=4');
  }
  if (found) return found.dayFirst ? 'dmy' : 'mdy';
  if (layout.dateOrder) return layout.dateOrder;
  throw settingError(
    `In ${reading.name}, ${quoted(text)} may start with the day or the month.`,
    'dateOrder',
    'dmy or mdy',
  );
}

/** The `strptime` format of an example, with its zone as fixed text. */
function formatOf(example: RegExpExecArray, order: Order): string {
  const date = [...order].map(
    (part) => ({ y: '%Y', m: /\D/.test(example[order.indexOf('m') + 1]) ? '%b' : '%m', d: '%d' })[part],
  );
  const specifiers = [
    ...date,
    example[8] ? '%I' : '%H',
    '%M',
    '%S',
    (example[7]?.length ?? 0) > 6 ? '%n' : '%f',
  ];
  let rest = example[0];
  let format = '';
  for (const [group, specifier] of specifiers.entries()) {
    const part = example[group + 1];
    if (part === undefined) break;
    format += rest.slice(0, rest.indexOf(part)) + specifier;
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
  return format + rest.replace(/[ap]m/i, '%p');
}

function wallClockSql(order: Order): string {
  const [year, month, day] = [...'ymd'].map((part) => `parts.${PARTS[order.indexOf(part)]}`);
  const pivot = `CASE WHEN ${year} < '${CENTURY_PIVOT}' THEN '20' ELSE '19' END`;
  // Among dates that start with their year, one that starts with two digits is of some other order.
  const century = `CASE WHEN length(${year}) = 4 THEN '' ELSE ${order === 'ymd' ? 'NULL' : pivot} END`;
  const monthNumber = `coalesce(try_cast(${month} AS INT), list_position(${MONTHS}, lower(left(${month}, 3))))`;
  const hours = `try_cast('0' || parts.hours AS INT)`;
  const hoursOf24 = `CASE lower(parts.meridiem) WHEN 'a' THEN ${hours} % 12 WHEN 'p' THEN ${hours} % 12 + 12 ELSE ${hours} END`;
  return `try_cast(${century} || ${year} || '-' || ${monthNumber} || '-' || ${day} || ' ' || ${hoursOf24} || ':'
    || lpad(parts.minutes, 2, '0') || ':' || lpad(parts.seconds, 2, '0') || '.' || rpad(parts.fraction, 6, '0') AS TIMESTAMP)`;
}

/** A zone such as `Z`, `-05:00` or `GMT+0300`, as microseconds ahead of UTC. */
function offsetSql(zone: string): string {
  const [hours, minutes] = [1, 2].map(
    (group) => `try_cast('0' || regexp_extract(${zone}, '(\\d\\d?):?(\\d\\d)?$', ${group}) AS BIGINT)`,
  );
  return `(${hours} * 60 + ${minutes}) * CASE WHEN contains(${zone}, '-') THEN -${MINUTE} ELSE ${MINUTE} END`;
}

/** Rows written just as the first is take one `strptime`. The others are taken apart by pattern. */
export async function dateTextSql(source: DateSource, column: Column, reading: Reading): Promise<TimeSql> {
  const pattern = column.sample.some((text) => new RegExp(SEPARATED, 'i').test(text)) ? SEPARATED : COMPACT;
  const matcher = new RegExp(pattern, 'i');
  const examples = column.sample.map((text) => matcher.exec(text)).filter((match) => match !== null);
  const example = examples.reduce((longest, match) =>
    match[0].length > longest[0].length ? match : longest,
  );
  const text = `${column.sql}::VARCHAR`;
  const parts = `regexp_extract(${text}, ${sqlText(pattern)}, [${PARTS.map(sqlText)}], 'i')`;
  const order = await findOrder(example, parts, source, reading);

  const hasCentury = example[order.indexOf('y') + 1].length === 4;
  if (!hasCentury) {
    reading.warnings.add(
      `Dates were read in the order ${order}, with two-digit years from 19${CENTURY_PIVOT} to 20${CENTURY_PIVOT - 1}.`,
    );
  }
  const usual = hasCentury
    ? `try_strptime(${text}, ${sqlText(formatOf(example, order))})`
    : 'NULL::TIMESTAMP';
  const usualZone = example[PARTS.length] ?? '';
  return {
    rows: `(SELECT *, CASE WHEN usual IS NULL THEN ${parts} END AS parts FROM (SELECT *, ${usual} AS usual FROM ${source.rows}))`,
    text,
    time: `CASE WHEN usual IS NULL THEN epoch_us(${wallClockSql(order)}) - ${offsetSql('parts.zone')}
      ELSE epoch_us(usual) - ${offsetSql(sqlText(usualZone))} END`,
    isLocal: `CASE WHEN usual IS NULL THEN parts.zone = '' ELSE ${usualZone === ''} END`,
    localRows: examples.some((match) => !match[PARTS.length]) ? 'seen' : 'possible',
  };
}
