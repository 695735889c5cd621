import { type Role, findRoles, spelling } from './column-roles';
import { LAYOUTS, type Layout, type LayoutName } from './layouts';
import { quotedList, settingError } from './setting-error';
import { type Column, type Reading, type Table, columnSql, isMostly } from './tables/table';

/** What each column of a table means. */
export interface TradeColumns extends Partial<Record<Role | 'flag', Column>> {
  time: Column;
  price: Column;
}

export interface RecognisedTable {
  layout: LayoutName;
  columns: TradeColumns;
  /** The positions of those columns. */
  positions: number[];
}

function isOfLayout({ header, sample, types }: Table, { fields = {}, optionalFields = 0 }: Layout): boolean {
  const names = Object.keys(fields);
  const patterns = Object.values(fields).slice(0, types.length);
  if (types.length > names.length || types.length < names.length - optionalFields) return false;
  if (header?.some((name, at) => spelling(name) !== spelling(names[at]))) return false;
  return isMostly(sample, (row) => patterns.every((pattern, at) => pattern.test(row[at])));
}

function findLayout(table: Table, { name, settings }: Reading): LayoutName {
  const found = (Object.keys(LAYOUTS) as LayoutName[]).find((layout) => isOfLayout(table, LAYOUTS[layout]));
  const { layout = found ?? 'table' } = settings;
  if (layout === 'table' || layout === found) return layout;
  throw settingError(
    `${name} does not have the columns of ${layout}.`,
    'layout',
    `${found ?? 'table'}, or remove it`,
  );
}

/** Without a header, columns go by their layout's names, or else by their numbers. */
function headersOf(
  { header, sample, types }: Table,
  { fields }: Layout,
  { name, settings }: Reading,
): string[] {
  if (header) return header;
  if (fields) return Object.keys(fields).slice(0, types.length);
  if (settings.columns) return types.map((_, position) => String(position + 1));
  throw settingError(
    `${name} has no header and is of no known layout: it starts ${quotedList(sample[0])}.`,
    'columns',
    'the column numbers, such as time=1,price=2,size=3, if these are trades',
  );
}

export function recogniseTable(table: Table, reading: Reading): RecognisedTable {
  const layout = findLayout(table, reading);
  const headers = headersOf(table, LAYOUTS[layout], reading);
  const { flag } = LAYOUTS[layout];
  const roles = {
    ...findRoles(headers, reading),
    flag: flag ? headers.map(spelling).indexOf(flag) : undefined,
  };
  const found: Partial<TradeColumns> = {};
  const positions = new Set<number>();
  for (const [role, at] of Object.entries(roles)) {
    if (at === undefined) continue;
    const sample = table.sample.map((row) => row[at]).filter(Boolean);
    if (sample.length === 0 && role !== 'time' && role !== 'price') continue;
    found[role as keyof TradeColumns] = {
      sql: columnSql(at),
      header: headers[at],
      type: table.types[at],
      sample,
    };
    positions.add(at);
  }
  const { price, time = found.date } = found;
  if (!time || !price) {
    const role = time ? 'price' : 'time';
    throw settingError(
      `${reading.name} has no ${role} column by a known name.`,
      `columns.${role}`,
      `one of ${quotedList(headers)}`,
    );
  }
  const date = found.time && found.date;
  return { layout, columns: { ...found, time, date, price }, positions: [...positions] };
}
