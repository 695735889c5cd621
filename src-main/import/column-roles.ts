import { didYouMean } from '#shared/did-you-mean';
import { InputError } from '#shared/input-error';
import type { ColumnRole } from '#shared/schema/instrument';
import { quoted, quotedList, settingError } from './setting-error';
import type { ReadSettings, Reading } from './tables/table';

export type Role = Extract<ColumnRole, 'time' | 'date' | 'price' | 'size' | 'side' | 'symbol'>;
/** The position of each role's column. */
export type RolePositions = Partial<Record<Role, number>>;

/** Headers as `spelling` gives them. Of several in one file, the earliest here is taken. */
const SPELLINGS: Record<Role, string> = {
  time: `timestamp datetime dateandtime transacttime tradetime time ts timeutc timestamputc datetimeutc utctime
    gmttime localtime timems timestampms unixtime unixtimestamp unix epoch createdtime createdat executedat t`,
  date: 'date tradedate day',
  price: 'price tradeprice px priceusd lastprice last p',
  size: 'size quantity qty tradesize tradequantity tradevolume lastsize lastqty shares volume vol amount sz q',
  side: 'side takerside aggressor aggressorside buysell direction isbuyermaker buyermaker',
  symbol: 'symbol ticker sym instrument instrumentname instrumentid pair contract',
};
const ROLES = Object.entries(SPELLINGS).map(([role, names]) => [role as Role, names.split(/\s+/)] as const);

/** Tables that are not of trades, each known by having all of some headers. */
const OTHER_KINDS = [
  { kind: 'candles', headers: ['high', 'low'], evenWithPrice: true },
  { kind: 'candles', headers: ['close'] },
  { kind: 'quotes', headers: ['bid', 'ask'] },
  { kind: 'quotes', headers: ['bidprice', 'askprice'] },
  { kind: 'order book updates', headers: ['issnapshot'], evenWithPrice: true },
];

/** A header without its case, spaces and punctuation. */
export function spelling(header: string): string {
  return header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A header's spelling, and that without a unit or translation, as in `Price (USD)`. */
function spellingsOf(header: string): string[] {
  return [spelling(header), spelling(header.normalize('NFKC').split(/[([/]/)[0])];
}

export function countKnownHeaders(headers: string[], { columns = {} }: ReadSettings): number {
  const spelled = new Set(headers.flatMap(spellingsOf));
  const given = Object.values(columns).map(spelling);
  return [...ROLES.flatMap(([, names]) => names), ...given].filter((name) => spelled.has(name)).length;
}

function givenPosition(role: Role, given: string, headers: string[], name: string): number {
  const exact = headers.indexOf(given);
  const position = exact >= 0 ? exact : headers.map(spelling).indexOf(spelling(given));
  if (position >= 0) return position;
  throw new InputError(
    `${name} has no column ${quoted(given)}. ${didYouMean(given, headers)}`,
    `columns.${role}`,
  );
}

function refuseOtherKinds(headers: string[], name: string): void {
  const spelled = headers.flatMap(spellingsOf);
  const hasPrice = spelled.includes('price') || spelled.includes('tradeprice');
  const other = OTHER_KINDS.find(
    (kind) => (kind.evenWithPrice || !hasPrice) && kind.headers.every((header) => spelled.includes(header)),
  );
  if (other)
    throw new InputError(
      `${name} holds ${other.kind}, and only trades can be imported. Give a file of trades.`,
      'files',
    );
}

/** Finds each role's column: the one that `columns` names, or else one with a common spelling. */
export function findRoles(headers: string[], { name, settings: { columns = {} } }: Reading): RolePositions {
  if (columns.price === undefined) refuseOtherKinds(headers, name);
  const positions: RolePositions = {};
  for (const [role] of ROLES) {
    const given = columns[role];
    if (given !== undefined) positions[role] = givenPosition(role, given, headers, name);
  }
  const spelled = headers.map(spellingsOf);
  for (const [role, names] of ROLES.filter(([role]) => positions[role] === undefined)) {
    const free = [...headers.keys()].filter((at) => !Object.values(positions).includes(at));
    const matches = names.map((known) => free.filter((at) => spelled[at].includes(known)));
    const best = matches.find((found) => found.length > 0) ?? [];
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
