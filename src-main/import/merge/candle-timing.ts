import type { DuckDBConnection } from '@duckdb/node-api';
import { EVIDENCE_CANDLES, inferInterval } from '#quant/ticks/candle-interval';
import { type CandleTiming, isDatedAtEnd, isMidnight, lastsDays } from '#quant/ticks/candle-times';
import { InputError } from '#shared/input-error';
import type { ImportSettings, Session } from '#shared/schema/instrument';
import type { Micros } from '#shared/time';
import { settingError } from '../setting-error';
import { queryRows } from '../sql';
import { type Piece, pieceRows } from './overlaps';

/** A file with fewer candles may show nothing but gaps. */
const ENOUGH_TO_JUDGE = 50;

async function firstStamps(connection: DuckDBConnection, piece: Piece): Promise<Micros[]> {
  const rows = pieceRows({ ...piece, to: Math.min(piece.to, piece.from + EVIDENCE_CANDLES) });
  return (await queryRows<{ time: Micros }>(connection, `SELECT epoch_us(time) AS time FROM ${rows}`)).map(
    ({ time }) => time,
  );
}

function findInterval(pieces: Piece[], stamps: Micros[][], first: Micros[]): string {
  const { name, timeZone } = pieces[0].copy;
  const interval = inferInterval(first) ?? (isMidnight(timeZone, first[0]) ? '1d' : undefined);
  if (!interval)
    throw settingError(
      `${name} has too few candles to tell how long each lasts.`,
      'candleInterval',
      'a duration such as 5m',
    );
  const intervals = stamps.map((times) =>
    times.length >= ENOUGH_TO_JUDGE ? inferInterval(times) : interval,
  );
  const other = intervals.findIndex((found) => found !== interval);
  if (other < 0) return interval;
  throw new InputError(
    `The first candles are of ${interval}, and those of ${pieces[other].copy.name} of ${intervals[other]}. Leave some files out, or set "candleInterval" (--candle-interval).`,
    'files',
  );
}

/** When the candles of some pieces, in time order, begin and become known. What is assumed goes into `warnings`. */
export async function candleTiming(
  connection: DuckDBConnection,
  pieces: Piece[],
  { candleInterval, candleStamp, session }: ImportSettings & { session: Session | null },
  warnings: string[],
): Promise<CandleTiming> {
  const stamps: Micros[][] = [];
  for (const piece of pieces) stamps.push(await firstStamps(connection, piece));
  const first = stamps.flat().slice(0, EVIDENCE_CANDLES);
  const { name, timeZone: clock, stamp: said } = pieces[0].copy;
  const interval = candleInterval ?? findInterval(pieces, stamps, first);
  const isAtEnd = interval === 'irregular' || (lastsDays(interval) && isDatedAtEnd(interval, clock, first));
  const stamp = candleStamp ?? said ?? (isAtEnd ? 'close' : 'open');
  if (interval === 'irregular' && stamp === 'open')
    throw settingError(
      `The candles of ${name} have no fixed length, so their start does not tell when they were known.`,
      'columns.time',
      'the column of their closing times',
    );
  const isDaily = interval === '1d' && isMidnight(clock, first[0]);
  if (!candleStamp && !said && !isDaily) {
    const length = interval === 'irregular' ? 'no fixed length' : interval;
    warnings.push(
      `Each time was taken for the ${stamp} of a candle of ${length}. If it is not, set "candleStamp" (--candle-stamp).`,
    );
  }
  return { interval, stamp, clock, session };
}
