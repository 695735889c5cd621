import { type RolePositions, positionOf, spelledAs } from '../column-names';
import { givenPositions } from '../column-roles';
import { ownHeaders } from '../layouts/find-layout';
import type { TickColumns } from '../recognise-table';
import { quotedList, settingError } from '../setting-error';
import { type Reading, type Table, columnAt, isMostly, valuesAt } from '../tables/table';

const SIDE_HEADERS = ['side', 'signal', 'direction', 'position', 'action'];

function positionsByHeader(headers: string[], { name }: Reading, given: RolePositions): RolePositions {
  const [time, date, symbol] = (['time', 'date', 'symbol'] as const).map((role) =>
    spelledAs(role, headers, given),
  );
  if (given.time === undefined && time.length > 1)
    throw settingError(`${name} has several time columns.`, 'columns.time', 'the right one');
  const side = SIDE_HEADERS.map((header) => positionOf(header, headers)).find((at) => at >= 0);
  return { time: headers.length === 1 ? 0 : time[0], date: date[0], symbol: symbol[0], side };
}

/** The time comes first, in one column or two, and a side may follow. */
function positionsByOrder(table: Table): RolePositions {
  const hasDate = isMostly(valuesAt(table, 1), (text) => text.includes(':'));
  const time = Number(hasDate);
  return {
    time,
    date: hasDate ? 0 : undefined,
    side: table.types.length === time + 2 ? time + 1 : undefined,
  };
}

export function signalColumns(table: Table, needsSides: boolean, reading: Reading): TickColumns {
  const headers = ownHeaders(table);
  const given = givenPositions(headers, reading);
  const found = table.header
    ? positionsByHeader(headers, reading, given)
    : given.time === undefined && positionsByOrder(table);
  const { date, time = date, symbol, side } = { ...found, ...given };
  const missing = (role: string): Error =>
    settingError(
      `${reading.name} has no ${role} column by a known name.`,
      `columns.${role}`,
      `one of ${quotedList(headers)}`,
    );
  if (time === undefined) throw missing('time');
  if (needsSides && side === undefined) throw missing('side');
  const optional = (at?: number): TickColumns['date'] =>
    at === undefined || at === time ? undefined : columnAt(table, headers, at);
  return {
    time: columnAt(table, headers, time),
    date: optional(date),
    symbol: optional(symbol),
    side: needsSides ? optional(side) : undefined,
  };
}
