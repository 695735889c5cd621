import type { TickKind } from '#shared/results/data';
import { KNOWN_NAMES, type RolePositions, spelling, spellingsOf } from './column-names';
import type { FoundLayout } from './layouts/find-layout';
import { LAYOUTS } from './layouts/layouts';
import { type Reading, type Table, valuesAt } from './tables/table';
import { isBlankText, isNumberText } from './values/number-sql';

/** Each one costs as much memory as the price. */
const MOST_CARRIED = 64;
/** Spellings of what only numbers the rows, among them the index that pandas saves. */
const ROW_ID = /^(id|(agg|first|last)?tradeid|unnamed\d+|indexlevel\d+)$/;
const NUMBER_OR_TEXT = /^(VARCHAR|JSON|DOUBLE|FLOAT|DECIMAL\(.*\)|\w*INT(EGER)?)$/;

/** An indicator may be missing all through the first rows. */
function mayHoldNumbers(values: string[], type: string): boolean {
  return (values.every(isBlankText) && NUMBER_OR_TEXT.test(type)) || values.some(isNumberText);
}

/** The numeric columns that have no role. Trades and quotes are many, so theirs must have a header and be no id. */
export function carriedPositions(
  table: Table,
  { layout, headers }: FoundLayout,
  { kind, positions: roles }: { kind: TickKind; positions: RolePositions },
  { warnings }: Reading,
): number[] {
  const isWanted = (at: number): boolean => {
    const spellings = spellingsOf(headers[at]);
    if (KNOWN_NAMES.time.includes(spelling(headers[at]))) return false;
    if (spellings.some((name) => LAYOUTS[layout].unused?.test(name))) return false;
    return kind === 'candles' || (!!table.header?.[at] && !spellings.some((name) => ROW_ID.test(name)));
  };
  const positions = [...headers.keys()].filter(
    (at) =>
      !Object.values(roles).includes(at) &&
      headers.indexOf(headers[at]) === at &&
      isWanted(at) &&
      mayHoldNumbers(valuesAt(table, at), table.types[at]),
  );
  if (positions.length > MOST_CARRIED)
    warnings.add(`Only the first ${MOST_CARRIED} of the other numeric columns are carried along.`);
  return positions.slice(0, MOST_CARRIED);
}
