import type { FilePreview } from '#shared/results/data';
import type { ColumnRole } from '#shared/schema/instrument';

export type Mapping = Partial<Record<ColumnRole, string>>;

export const ROLE_GROUPS: Record<string, ColumnRole[]> = {
  'Any row': ['time', 'date', 'size', 'symbol'],
  Trades: ['price', 'side'],
  Quotes: ['bid', 'ask', 'bidSize', 'askSize'],
  Candles: ['open', 'high', 'low', 'close'],
};
const KINDS = [ROLE_GROUPS.Trades, ROLE_GROUPS.Quotes, ROLE_GROUPS.Candles];

/** How a study names a column: by its header, or by its number where that would not tell. */
function columnName({ columns }: FilePreview, at: number): string {
  const isUnique = columns.filter((name) => name === columns[at]).length === 1;
  return columns[at] && isUnique ? columns[at] : String(at + 1);
}

/** The place of each role's column: the given ones, then those that were found. */
export function placesOf({ columns, roles }: FilePreview, given: Mapping): Map<ColumnRole, number> {
  const places = new Map<ColumnRole, number>();
  for (const [role, name] of [...Object.entries(given), ...Object.entries(roles)] as [ColumnRole, string][]) {
    const at = columns.includes(name) ? columns.indexOf(name) : Number(name) - 1;
    if (at in columns && !places.has(role)) places.set(role, at);
  }
  return places;
}

export function roleAt(places: Map<ColumnRole, number>, at: number): ColumnRole | undefined {
  return [...places].find(([, place]) => place === at)?.[0];
}

/**
 * The mapping once a column has this role, or is left to be found. A role that another column had is swapped with it,
 * and the roles of other kinds of rows go.
 */
export function withRole(
  preview: FilePreview,
  given: Mapping,
  at: number,
  role?: ColumnRole,
): Mapping | undefined {
  const places = placesOf(preview, given);
  const [before, rival] = [roleAt(places, at), role && places.get(role)];
  const next = { ...given };
  if (before) next[before] = rival === undefined ? undefined : columnName(preview, rival);
  if (role) next[role] = columnName(preview, at);
  const kind = KINDS.find((roles) => role && roles.includes(role));
  const excluded: string[] = kind ? KINDS.filter((other) => other !== kind).flat() : [];
  const kept = Object.entries(next).filter(([name, column]) => column && !excluded.includes(name));
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
