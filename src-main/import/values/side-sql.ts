import { sqlText } from '#workspace/sql-quoting';
import { spelling } from '../column-names';
import { quoted } from '../setting-error';
import { type Column, type Reading, isMostly } from '../tables/table';

const UNKNOWN = { '': 0, n: 0, none: 0, unknown: 0, null: 0, nan: 0 };
const AGGRESSOR = {
  buy: 1,
  b: 1,
  buyer: 1,
  1: 1,
  '+1': 1,
  '1.0': 1,
  sell: -1,
  s: -1,
  a: -1,
  seller: -1,
  '-1': -1,
  '-1.0': -1,
  0: 0,
  '0.0': 0,
};
/** When the buyer made the market, the seller took it. */
const BUYER_IS_MAKER = { true: -1, 1: -1, false: 1, 0: 1 };

/** SQL for the aggressor: 1, −1, 0 if unknown, or NULL for a word that is no side. Undefined if the column gives none. */
export function sideSql(column: Column, { warnings }: Reading): string | undefined {
  const words = spelling(column.header).endsWith('maker') ? BUYER_IS_MAKER : AGGRESSOR;
  const sides = new Map(Object.entries({ ...UNKNOWN, ...words }));
  if (!isMostly(column.sample, (word) => sides.has(word.toLowerCase()))) {
    warnings.add(`The column ${quoted(column.header)} does not say buy or sell, so sides are unknown.`);
    return undefined;
  }
  const text = `${column.sql}::VARCHAR`;
  const cases = (known: string[]): string =>
    known.map((word) => `WHEN ${sqlText(word)} THEN ${sides.get(word.toLowerCase())}`).join(' ');
  // The spellings of the first rows are tried as they stand, which spares most rows the change of case.
  const seen = [...new Set(column.sample)].filter((word) => sides.has(word.toLowerCase()));
  return `CASE ${text} ${cases(seen)} ELSE CASE lower(trim(coalesce(${text}, ''))) ${cases([...sides.keys()])} END END`;
}
