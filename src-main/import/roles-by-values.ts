import { type RolePositions, positionOf, spelledAs, spelling } from './column-names';
import { quotedList, settingError } from './setting-error';
import { type Reading, type Table, isMostly, valuesAt } from './tables/table';
import { isDateOnly, isDateText } from './values/date-text-sql';
import { isNumberText } from './values/number-sql';

const CLOCK = /^\d{1,2}:\d\d/;
const MIDNIGHT = /[ T]00:00(:00(\.0+)?)?(Z|\+00(:?00)?)?$/;
/** These name the symbol, unless they hold a trade's one-letter condition. */
const VAGUE_SYMBOL_HEADERS = ['code', 'name'];

/** Fills in the roles that no name tells, where the values do. */
export function addByValues(
  positions: RolePositions,
  table: Table,
  headers: string[],
  { name, settings }: Reading,
): void {
  const fitting = (test: (value: string, at: number) => boolean): number[] =>
    [...headers.keys()].filter(
      (at) =>
        !Object.values(positions).includes(at) && isMostly(valuesAt(table, at), (value) => test(value, at)),
    );
  const only = (found: number[]): number | undefined => (found.length === 1 ? found[0] : undefined);

  if (positions.date === undefined)
    positions.time ??= only(fitting((value) => /\D/.test(value) && isDateText(value)));
  const { time, date = time } = positions;
  const lacksClock = date !== undefined && (time ?? date) === date && valuesAt(table, date).every(isDateOnly);
  const clocks = lacksClock && !settings.columns?.time ? fitting((value) => CLOCK.test(value)) : [];
  if (clocks.length > 1) {
    const cause = `${name} has several times of day: ${quotedList(clocks.map((at) => headers[at]))}.`;
    throw settingError(cause, 'columns.time', 'the right one');
  }
  if (clocks.length === 1) Object.assign(positions, { date, time: clocks[0] });

  positions.symbol ??= fitting(
    (value, at) => value.length > 1 && VAGUE_SYMBOL_HEADERS.includes(spelling(headers[at])),
  )[0];
  if (!('close' in positions) || positions.close !== undefined) return;
  const ofSymbol = settings.symbol ? positionOf(settings.symbol, headers) : -1;
  positions.close = ofSymbol >= 0 ? ofSymbol : headers.length === 2 ? only(fitting(isNumberText)) : undefined;
}

/** Whether rows have a date and no time of day. Many programs write midnight after a bare date. */
function isDated({ time, date, size }: RolePositions, table: Table, headers: string[]): boolean {
  const dates = valuesAt(table, time ?? date ?? -1);
  if (new Set(dates).size < 2) return false;
  const mayPadDates = size === undefined && spelledAs('date', headers).includes(time ?? date ?? -1);
  return dates.every((text) => isDateOnly(mayPadDates ? text.replace(MIDNIGHT, '') : text));
}

/** A price with only a date is a close. As a trade, it would be known from the start of its day. */
export function holdsCloses(positions: RolePositions, table: Table, headers: string[]): boolean {
  const { price, side } = positions;
  if (price === undefined) return false;
  return (
    isDated(positions, table, headers) ||
    (side === undefined && spelledAs('close', [headers[price]]).length > 0)
  );
}

export function refuseDatedQuotes(
  positions: RolePositions,
  table: Table,
  headers: string[],
  { name }: Reading,
): void {
  if (!isDated(positions, table, headers)) return;
  throw settingError(
    `${name} has quotes with a date and no time of day, which can only be daily closes.`,
    'columns.close',
    'the bid or the ask',
  );
}
