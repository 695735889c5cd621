import { positionOf } from '../column-names';
import { settingError } from '../setting-error';
import { type Reading, type Table, isMostly } from '../tables/table';
import type { Fields, Layout, LayoutName } from './layout';
import { LAYOUTS } from './layouts';

/** Prices of one row, or of two rows in a row, are mostly within this share of each other. */
const NEAR = 0.1;
const LEAST_SOUND_CANDLES = 0.95;

export interface FoundLayout {
  layout: LayoutName;
  /** The file's own; without any, the layout's names or the numbers from 1. */
  headers: string[];
}

/** Bare numbers fit many forms, so they must also behave as the form's names say. */
function behavesAs(names: string[], sample: string[][]): boolean {
  const rows = sample.map((row) =>
    Object.fromEntries(names.map((name, at) => [name, Number(row[at].replace(',', '.'))])),
  );
  const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= NEAR * Math.abs(one);
  if (names.includes('high')) {
    const unsound = rows.filter(
      ({ open, high, low, close }) => Math.max(open, close) > high || Math.min(open, close) < low,
    );
    return unsound.length <= (1 - LEAST_SOUND_CANDLES) * rows.length;
  }
  if (names.length > 3) return true;
  if (names.includes('bid')) return isMostly(rows, ({ bid, ask }) => isNear(bid, ask));
  const isSteady =
    rows.length === 1 ||
    isMostly([...rows.keys()].slice(1), (at) => isNear(rows[at].price, rows[at - 1].price));
  return isSteady && !isMostly(rows, ({ price, volume }) => isNear(price, volume));
}

function hasForm({ sample, types }: Table, form: Fields): boolean {
  const patterns = Object.values(form);
  if (patterns.length !== types.length) return false;
  return (
    isMostly(sample, (row) => patterns.every((pattern, at) => pattern?.test(row[at]))) &&
    behavesAs(Object.keys(form), sample)
  );
}

/** The table's headers, if it is of this layout. */
function headersIn(table: Table, { headers, values = {}, forms = [] }: Layout): string[] | undefined {
  const { header, sample } = table;
  if (!header) return forms.filter((form) => hasForm(table, form)).map(Object.keys)[0];
  const fits =
    headers?.every((names) => names.split('|').some((name) => positionOf(name, header) >= 0)) &&
    Object.entries(values).every(([name, pattern]) =>
      sample.every((row) => pattern?.test(row[positionOf(name, header)])),
    );
  return fits ? header : undefined;
}

export function ownHeaders({ header, types }: Table): string[] {
  return types.map((_, position) => header?.[position] || String(position + 1));
}

export function findLayout(table: Table, { name, innerName, settings }: Reading): FoundLayout {
  const plain = { layout: 'table' as const, headers: ownHeaders(table) };
  const byNumber =
    !table.header && Object.values(settings.columns ?? {}).some((given) => /^\d+$/.test(given));
  if (settings.layout === 'table' || (byNumber && !settings.layout)) return plain;

  const fitting = (Object.keys(LAYOUTS) as LayoutName[]).flatMap((layout) => {
    const headers = headersIn(table, LAYOUTS[layout]);
    const { fileName, separator = table.separator } = LAYOUTS[layout];
    const isNamed = settings.layout
      ? layout === settings.layout
      : (fileName?.test(innerName) ?? true) && separator === table.separator;
    return headers && isNamed ? [{ layout, headers: table.header ? plain.headers : headers }] : [];
  });
  if (fitting.length === 0 && settings.layout)
    throw settingError(
      `${name} does not have the columns of ${settings.layout}.`,
      'layout',
      'another, or remove it',
    );
  const [first = plain] = fitting;
  const rival = fitting.find(({ headers }) => headers.join() !== first.headers.join());
  if (!rival) return first;
  throw settingError(
    `${name} has no header, and its columns may be ${first.headers.join()} or ${rival.headers.join()}.`,
    'layout',
    `${first.layout} or ${rival.layout}`,
  );
}

/** Says what a layout supplied that the file's shape alone pointed to. */
export function warnOfGuess(
  table: Table,
  { layout, headers }: FoundLayout,
  { settings, warnings }: Reading,
): void {
  const { isCommonForm, timeZone, dateOrder, priceScale, candleStamp } = LAYOUTS[layout];
  if (!isCommonForm || table.header || settings.layout) return;
  const supplied = [
    `the columns ${headers.join(', ')}`,
    !settings.timeZone && timeZone && `times in ${timeZone}`,
    !settings.dateOrder && dateOrder && `dates in the order ${dateOrder}`,
    priceScale && `prices × ${priceScale}`,
    candleStamp === 'close' && 'candles stamped at their close',
  ].filter(Boolean);
  warnings.add(
    `With no header, the layout was taken for ${layout}: ${supplied.join('; ')}. If it is not, give "columns" (--columns) by number.`,
  );
}
