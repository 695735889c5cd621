import type { ColumnRole } from '#shared/schema/instrument';
import type { ReadSettings } from './tables/table';

/** Headers as `spelling` gives them. Of several in one file, the earliest here is taken. */
const SPELLINGS: Record<ColumnRole, string> = {
  time: `timestamp datetime dateandtime transacttime tradetime time tsevent ts timeutc timestamputc datetimeutc
    utctime gmttime localtime timems timestampms unixtime unixtimestamp unix epoch createdtime createdat executedat
    opentime starttime closetime endtime t`,
  date: 'date tradedate observationdate day',
  symbol:
    'symbol ticker sym instrument instrumentname instrumentid productid pair contract symroot ric isin stock asset security',
  price: 'price tradeprice px priceusd lastprice last p',
  size: `size quantity qty tradesize tradequantity tradevolume lastsize lastqty shares volume vol totalvolume cumvol
    amount tickvolume sz q v`,
  side: 'side takerside aggressor aggressorside buysell direction isbuyermaker buyermaker',
  bid: 'bid bidprice bidpx bestbid bestbidprice bidpx00',
  ask: 'ask askprice askpx bestask bestaskprice offer askpx00',
  bidSize: 'bidsize bidqty bidvolume bidamount bidsz bestbidqty bidsz00',
  askSize: 'asksize askqty askvolume askamount asksz bestaskqty asksz00',
  open: 'open openprice o',
  high: 'high highprice h',
  low: 'low lowprice l',
  close: 'close closeprice closingprice adjclose adjustedclose settle c',
};
export const KNOWN_NAMES = Object.fromEntries(
  Object.entries(SPELLINGS).map(([role, names]) => [role, names.split(/\s+/)]),
) as Record<ColumnRole, string[]>;

/** A header without its case, spaces and punctuation. */
export function spelling(header: string): string {
  return header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A header's spelling, and that without a unit or translation, as in `Price (USD)`. */
export function spellingsOf(header: string): string[] {
  return [spelling(header), spelling(header.normalize('NFKC').split(/[([/]/)[0])];
}

/** Where a name is among the headers, however it is spelled; −1 if it is not. */
export function positionOf(name: string, headers: string[]): number {
  const positions = [
    headers.indexOf(name),
    headers.map(spelling).indexOf(spelling(name)),
    headers.map((header) => spellingsOf(header)[1]).indexOf(spelling(name)),
  ];
  return positions.find((position) => position >= 0) ?? -1;
}

export function countKnownHeaders(headers: string[], { columns = {} }: ReadSettings): number {
  const spelled = new Set(headers.flatMap(spellingsOf));
  const given = Object.values(columns).map(spelling);
  return [...Object.values(KNOWN_NAMES).flat(), ...given].filter((name) => spelled.has(name)).length;
}

/** The position of each role's column. */
export type RolePositions = Partial<Record<ColumnRole, number>>;

/** The columns that have a role's best spelling. */
export function spelledAs(role: ColumnRole, headers: string[], taken: RolePositions = {}): number[] {
  const spelled = headers.map(spellingsOf);
  const free = [...headers.keys()].filter((at) => !Object.values(taken).includes(at));
  const matches = KNOWN_NAMES[role].map((known) => free.filter((at) => spelled[at].includes(known)));
  return matches.find((found) => found.length > 0) ?? [];
}
