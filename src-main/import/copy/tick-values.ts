import { spelling } from '../column-names';
import type { Layout } from '../layouts/layout';
import { LAYOUTS } from '../layouts/layouts';
import type { RecognisedTable } from '../recognise-table';
import { quoted } from '../setting-error';
import type { Column, Reading } from '../tables/table';
import { type DecimalMark, isBlankSql, markShownIn, numberSql, shortNumberSql } from '../values/number-sql';
import { sideSql } from '../values/side-sql';

/** A column of a copy. A number that a row leaves out is NaN. */
export interface Value {
  name: string;
  sql: string;
  /** `isGood` is SQL on the name, and `text` is what the file says. */
  check?: { text: string; isGood: string; fault: string };
}

export function carriedName(position: number): string {
  return `carried_${position}`;
}

/** Decimal prices may all be whole too, but are then far too small to be counts of fractions. */
function isFixedPoint({ sample }: Column, scale: number): boolean {
  const areSmall = sample.length > 0 && sample.every((text) => Math.abs(Number(text)) < scale / 1000);
  return !areSmall && !sample.some((text) => text.includes('.'));
}

function priceValue(
  name: string,
  column: Column,
  mark: DecimalMark,
  layout: Layout,
  mayBeBlank: boolean,
): Value {
  const { priceScale, absentPrice } = layout;
  let sql = numberSql(column, mark);
  if (absentPrice !== undefined)
    sql = `CASE WHEN ${sql} = ${absentPrice}::DOUBLE THEN 'NaN'::DOUBLE ELSE ${sql} END`;
  if (priceScale && isFixedPoint(column, priceScale)) sql = `${sql} / ${priceScale}`;
  const check = { text: column.sql, isGood: `isfinite(${name})`, fault: 'is not a number' };
  if (!mayBeBlank && absentPrice === undefined) return { name, sql, check };
  return { name, sql: orBlank(sql, column, "'NaN'"), check: { ...check, isGood: `NOT isinf(${name})` } };
}

function orBlank(number: string, { sql }: Column, blank: string): string {
  return `coalesce(${number}, CASE WHEN ${isBlankSql(sql)} THEN ${blank}::DOUBLE END)`;
}

function sizeValue(
  name: string,
  column: Column,
  mark: DecimalMark,
  layout: Layout,
  mayBeBlank: boolean,
): Value {
  const number = (layout.shortSizes ? shortNumberSql : numberSql)(column, mark);
  const sql =
    mayBeBlank || layout.absentPrice !== undefined
      ? orBlank(`nullif(${number}, 'NaN')`, column, '0')
      : number;
  return {
    name,
    sql,
    check: {
      text: column.sql,
      isGood: `isfinite(${name}) AND ${name} >= 0`,
      fault: 'is not a number of 0 or more',
    },
  };
}

/** Whatever is no number is missing. Whole prices show no decimal mark, so the column's own comes first. */
function carriedSql(column: Column, fileMark: DecimalMark, { settings }: Reading): string {
  const mark = settings.decimalMark ?? markShownIn([column]) ?? fileMark;
  // Most cells of a signal may be empty, and need not be searched for a number.
  const sql = column.type === 'VARCHAR' ? `nullif(${column.sql}, '')` : column.sql;
  return `coalesce(${numberSql({ ...column, sql }, mark)}, 'NaN')`;
}

/** The columns of a table's copy, besides its time and symbol. Only trades must give all their numbers. */
export function tickValues(
  { kind, columns, carried, layout }: RecognisedTable,
  mark: DecimalMark,
  reading: Reading,
): Value[] {
  const { side, flag, size } = columns;
  const numbers = (roles: (keyof typeof columns)[], valueOf: typeof priceValue): Value[] =>
    roles.flatMap((role) =>
      columns[role] ? valueOf(role, columns[role], mark, LAYOUTS[layout], kind !== 'trades') : [],
    );
  const values: Value[] = [
    ...numbers(['price', 'bid', 'ask', 'open', 'high', 'low', 'close'], priceValue),
    ...numbers(['size', 'bidSize', 'askSize'], sizeValue),
    ...carried.map((column, at) => ({ name: carriedName(at), sql: carriedSql(column, mark, reading) })),
  ];
  const sides = side && sideSql(side, reading);
  if (sides) {
    const check = { text: side.sql, isGood: 'side IS NOT NULL', fault: 'is neither buy nor sell' };
    values.push({ name: 'side', sql: `(${sides})::TINYINT`, check });
  }
  if (flag) values.push({ name: 'flagged', sql: `coalesce(${flag.sql}::VARCHAR = '1', false)` });
  if (size && spelling(size.header).startsWith('tickvol'))
    reading.warnings.add(
      `The volume is ${quoted(size.header)}, which counts price changes and not amounts traded.`,
    );
  return values;
}
