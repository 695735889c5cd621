import { InputError } from '#shared/input-error';
import type { TickKind } from '#shared/results/data';
import type { ColumnRole } from '#shared/schema/instrument';
import { carriedPositions } from './carried-columns';
import { positionOf } from './column-names';
import { findRoles } from './column-roles';
import { type FoundLayout, findLayout, warnOfGuess } from './layouts/find-layout';
import type { LayoutName } from './layouts/layout';
import { LAYOUTS } from './layouts/layouts';
import { quotedList, settingError } from './setting-error';
import { type Column, type Reading, type Table, columnAt, isMostly, valuesAt } from './tables/table';
import { isNumberText } from './values/number-sql';

const NEEDED: Record<TickKind, ColumnRole[]> = {
  trades: ['price'],
  quotes: ['bid', 'ask'],
  candles: ['close'],
};
const ORDER_BOOK_HEADERS = [['is_snapshot'], ['order_id', 'action']];

/** What each column of a table means. */
export interface TickColumns extends Partial<Record<ColumnRole | 'flag', Column>> {
  time: Column;
}

export interface RecognisedTable {
  layout: LayoutName;
  kind: TickKind;
  columns: TickColumns;
  /** The other numeric columns. */
  carried: Column[];
}

function missingRole(
  role: ColumnRole,
  table: Table,
  { layout, headers }: FoundLayout,
  { name, settings }: Reading,
): InputError {
  if (!table.header && layout === 'table' && !settings.columns) {
    return settingError(
      `${name} has no header and is of no known layout: it starts ${quotedList(table.sample[0])}.`,
      'columns',
      'the column numbers, such as time=1,price=2,size=3',
    );
  }
  const cause = `${name} has no ${role === 'close' ? 'price, close, or bid and ask' : `${role} column`} by a known name.`;
  const others = role === 'close' ? '; for trades, set "columns.price"' : '';
  const choices = headers.filter((_, at) => role === 'time' || isMostly(valuesAt(table, at), isNumberText));
  return settingError(
    cause,
    `columns.${role}`,
    `one of ${quotedList(choices.length > 0 ? choices : headers)}${others}`,
  );
}

export function recogniseTable(table: Table, reading: Reading): RecognisedTable {
  const found = findLayout(table, reading);
  const { layout, headers } = found;
  const isOrderBook = ORDER_BOOK_HEADERS.some((names) =>
    names.every((name) => positionOf(name, headers) >= 0),
  );
  if (isOrderBook && !reading.settings.columns)
    throw new InputError(
      `${reading.name} holds order book updates. Give a file of trades, quotes or candles.`,
      'files',
    );
  warnOfGuess(table, found, reading);
  const { kind, positions } = findRoles(table, found, reading);
  const column = (at: number): Column => columnAt(table, headers, at);

  const { time = positions.date, ...others } = positions;
  if (time === undefined) throw missingRole('time', table, found, reading);
  const missing = NEEDED[kind].find((role) => positions[role] === undefined);
  if (missing) throw missingRole(missing, table, found, reading);
  const columns: TickColumns = { time: column(time) };
  for (const [role, at] of Object.entries(others) as [ColumnRole, number | undefined][]) {
    if (at === undefined || at === time) continue;
    const mayStartBlank = kind !== 'trades' && role !== 'symbol' && role !== 'date';
    if (mayStartBlank || role === 'price' || valuesAt(table, at).length > 0) columns[role] = column(at);
  }
  const { flag } = LAYOUTS[layout];
  if (flag) columns.flag = column(positionOf(flag, headers));
  const carried = carriedPositions(table, found, { kind, positions }, reading);
  return { layout, kind, columns, carried: carried.map(column) };
}
