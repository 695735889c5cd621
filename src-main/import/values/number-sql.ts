import type { ImportSettings } from '#shared/schema/instrument';
import { sqlText } from '#workspace/sql-quoting';
import { quoted, settingError } from '../setting-error';
import type { Column, Reading, Table } from '../tables/table';

export type DecimalMark = NonNullable<ImportSettings['decimalMark']>;

/** One mark with three digits after it, which may be a decimal mark or may group thousands. */
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;
const BLANKS = ['', 'null', 'none', 'nan', 'na', 'n/a', '#n/a', '-', '--', '.'];

function markShownBy(digits: string): DecimalMark | undefined {
  const marks = digits.replace(/\d/g, '');
  if (marks === '' || EITHER_WAY.test(digits)) return undefined;
  const lastIsDecimal = marks.at(-1) !== marks.at(-2);
  return marks.endsWith(',') === lastIsDecimal ? 'comma' : 'point';
}

function digitsIn(columns: Column[]): string[] {
  const texts = columns.filter(({ type }) => type === 'VARCHAR').flatMap(({ sample }) => sample);
  return texts.map((text) => text.replace(/e.*|[^\d.,]/gi, ''));
}

/** The decimal mark that most of the first numbers show, if any does. */
export function markShownIn(columns: Column[]): DecimalMark | undefined {
  const marks = digitsIn(columns).map(markShownBy).filter(Boolean);
  if (marks.length === 0) return undefined;
  return marks.filter((mark) => mark === 'comma').length * 2 > marks.length ? 'comma' : 'point';
}

/** The decimal mark that the settings give, or else that most of the first numbers show. */
export function findDecimalMark(columns: Column[], table: Table, { name, settings }: Reading): DecimalMark {
  const known = settings.decimalMark ?? markShownIn(columns);
  if (known) return known;
  const doubtful = digitsIn(columns).find((digits) => digits.includes(','));
  if (doubtful === undefined || table.decimalMark) return 'point';
  throw settingError(
    `In ${name}, the comma of ${quoted(doubtful)} may mark decimals or thousands.`,
    'decimalMark',
    'comma or point',
  );
}

/** SQL for a column's numbers: NULL where one is not well formed. Plain ones cost a single cast. */
export function numberSql({ sql, type }: Column, mark: DecimalMark): string {
  if (type !== 'VARCHAR') return `try_cast(${sql} AS DOUBLE)`;
  const [decimal, thousands] = mark === 'point' ? '.,' : ',.';
  const cast = (text: string): string =>
    `try_cast(${mark === 'point' ? text : `replace(${text}, ',', '.')`} AS DOUBLE)`;
  const plain = mark === 'point' ? cast(sql) : `CASE WHEN NOT contains(${sql}, '.') THEN ${cast(sql)} END`;

  const bare = `regexp_replace(replace(${sql}, '−', '-'), '[\\p{Sc}\\p{Z}\\s''’]', '', 'g')`;
  // Accountants write −5 as (5) or 5-.
  const signed = `regexp_replace(${bare}, '^\\((.*)\\)$|^(.*)-$', '-\\1\\2')`;
  const wellGrouped = `[-+]?(\\d+|[1-9]\\d{0,2}([${thousands}]\\d{3})+)([${decimal}]\\d*)?`;
  const dressed = cast(`replace(regexp_extract(${signed}, '^${wellGrouped}$'), '${thousands}', '')`);
  return `coalesce(${plain}, ${dressed})`;
}

/** The same for numbers that may end in K, M or B. */
export function shortNumberSql(column: Column, mark: DecimalMark): string {
  const digits = numberSql({ ...column, sql: `rtrim(${column.sql}::VARCHAR, 'KMB')`, type: 'VARCHAR' }, mark);
  return `round(${digits} * CASE right(${column.sql}::VARCHAR, 1) WHEN 'K' THEN 1e3 WHEN 'M' THEN 1e6 WHEN 'B' THEN 1e9 ELSE 1 END, 3)`;
}

/** SQL for whether a field says that there is no number. */
export function isBlankSql(field: string): string {
  return `lower(trim(coalesce(${field}::VARCHAR, ''))) IN (${BLANKS.map(sqlText)})`;
}

export function isBlankText(text: string): boolean {
  return BLANKS.includes(text.toLowerCase());
}

export function isNumberText(text: string): boolean {
  return /^[-+−(]?\p{Sc}?\s?[.,]?\d[\d.,\s'’]*(e[-+]?\d+)?\s?\p{Sc}?\)?$/iu.test(text);
}
