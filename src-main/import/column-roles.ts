import { didYouMean } from '#shared/did-you-mean';
import { InputError } from '#shared/input-error';
import type { TickKind } from '#shared/results/data';
import type { ColumnRole } from '#shared/schema/instrument';
import { type RolePositions, positionOf, spelledAs } from './column-names';
import type { FoundLayout } from './layouts/find-layout';
import { LAYOUTS } from './layouts/layouts';
import { addByValues, holdsCloses, refuseDatedQuotes } from './roles-by-values';
import { quoted, quotedList, settingError } from './setting-error';
import { type Reading, type Table, valuesAt } from './tables/table';

const ROLES_OF: Record<TickKind, ColumnRole[]> = {
  trades: ['time', 'date', 'symbol', 'price', 'size', 'side'],
  quotes: ['time', 'date', 'symbol', 'bid', 'ask', 'bidSize', 'askSize'],
  candles: ['time', 'date', 'symbol', 'close', 'open', 'high', 'low', 'size'],
};

export function givenPositions(headers: string[], { name, settings }: Reading): RolePositions {
  const positions: RolePositions = {};
  for (const [role, given] of Object.entries(settings.columns ?? {}) as [ColumnRole, string | undefined][]) {
    if (given === undefined) continue;
    const named = positionOf(given, headers);
    const position = named >= 0 ? named : headers.findIndex((_, at) => String(at + 1) === given);
    if (position < 0)
      throw new InputError(
        `${name} has no column ${quoted(given)}. ${didYouMean(given, headers)}`,
        `columns.${role}`,
      );
    positions[role] = position;
  }
  return positions;
}

function layoutPositions(table: Table, { layout, headers }: FoundLayout): RolePositions {
  const positions = Object.entries(LAYOUTS[layout].columns ?? {}).map(([role, names]) => {
    const present = names.map((name) => positionOf(name, headers)).filter((at) => at >= 0);
    return [
      role,
      present.find((at) => valuesAt(table, at).some((value) => /[1-9]/.test(value))) ?? present[0],
    ];
  });
  return Object.fromEntries(positions);
}

function kindNamedBy({ close, price, bid, ask }: RolePositions): TickKind | undefined {
  if (close !== undefined) return 'candles';
  if (price !== undefined) return 'trades';
  return (bid ?? ask) === undefined ? undefined : 'quotes';
}

function kindSpelledBy(headers: string[]): TickKind {
  const has = (role: ColumnRole): boolean => spelledAs(role, headers).length > 0;
  if (has('high') && has('low')) return 'candles';
  if (positionOf('price', headers) >= 0 || positionOf('trade price', headers) >= 0) return 'trades';
  if (has('bid') && has('ask')) return 'quotes';
  return has('price') ? 'trades' : 'candles';
}

function assignRoles(kind: TickKind, known: RolePositions, headers: string[], name: string): RolePositions {
  const positions: RolePositions = {};
  for (const role of ROLES_OF[kind]) positions[role] = known[role];
  // An adjusted close, or another ticker's, is not of the file's open, high and low.
  const isOtherClose =
    known.close !== undefined && (spelledAs('close', headers)[0] ?? known.close) !== known.close;
  for (const role of ROLES_OF[kind].filter((role) => known[role] === undefined)) {
    if (isOtherClose && ['open', 'high', 'low'].includes(role)) continue;
    let best = spelledAs(role, headers, positions);
    if (role === 'close' && best.length === 0) best = spelledAs('price', headers, positions);
    if (best.length > 1) {
      const rivals = quotedList(best.map((at) => headers[at]));
      throw settingError(
        `${name} has several ${role} columns: ${rivals}.`,
        `columns.${role}`,
        'the right one',
      );
    }
    positions[role] = best[0];
  }
  return positions;
}

/** Finds what the rows are, and each role's column: the one that is named, or else one with a common spelling. */
export function findRoles(
  table: Table,
  found: FoundLayout,
  reading: Reading,
): { kind: TickKind; positions: RolePositions } {
  const { headers } = found;
  const [given, ofLayout] = [givenPositions(headers, reading), layoutPositions(table, found)];
  const assigned = (kind: TickKind, known: RolePositions): { kind: TickKind; positions: RolePositions } => {
    const positions = assignRoles(kind, known, headers, reading.name);
    if (table.header) addByValues(positions, table, headers, reading);
    return { kind, positions };
  };
  const known = { ...ofLayout, ...given };
  const roles = assigned(kindNamedBy(given) ?? kindNamedBy(ofLayout) ?? kindSpelledBy(headers), known);
  if (roles.kind === 'quotes') refuseDatedQuotes(roles.positions, table, headers, reading);
  return holdsCloses(roles.positions, table, headers)
    ? assigned('candles', { ...known, close: roles.positions.price })
    : roles;
}
