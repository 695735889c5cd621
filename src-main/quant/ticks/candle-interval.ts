import { DAY, HOUR, MINUTE, type Micros, SECOND, durationText } from '#shared/time';

/** The first stamps decide, so that once there are this many, adding later files changes no earlier candle. */
export const EVIDENCE_CANDLES = 1000;
/** A day is shorter than 24 hours when the clocks go forward. */
const SHORTEST_DAY = 22 * HOUR;
const DAYS_A_MONTH = 30.44;

export function greatestDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestDivisor(other, one % other);
}

/** In the largest unit that divides it, so that nothing is rounded. */
function exactText(length: Micros): string {
  const [unit, size] =
    Object.entries({ h: HOUR, m: MINUTE, s: SECOND }).find(([, size]) => length % size === 0) ?? [];
  return size ? `${length / size}${unit}` : durationText(length);
}

function calendarInterval(gaps: Micros[]): string {
  const days = gaps.map((gap) => Math.round(gap / DAY));
  const usual = days[Math.floor(days.length / 4)];
  if (usual >= 27) return `${Math.round(usual / DAYS_A_MONTH)}mo`;
  if (usual >= 5) return `${7 * Math.round(usual / 7)}d`;
  // A weekend or a holiday may be all that a short file shows.
  return days.length >= 3 && days.every((gap) => gap % usual === 0) ? `${usual}d` : '1d';
}

/** How long the candles with these rising stamps last: a duration, or `irregular`. Undefined if there is no gap. */
export function inferInterval(stamps: Micros[]): string | undefined {
  const gaps = stamps
    .slice(1)
    .map((stamp, at) => stamp - stamps[at])
    .filter((gap) => gap > 0)
    .sort((one, other) => one - other);
  if (gaps.length === 0) return undefined;
  const quartile = gaps[Math.floor(gaps.length / 4)];
  if (quartile >= SHORTEST_DAY) return calendarInterval(gaps);
  const shareOf = (length: Micros): number => gaps.filter((gap) => gap === length).length / gaps.length;
  // The commonest gap may well exceed the shortest, which a session's first or last candle leaves.
  const median = gaps[(gaps.length - 1) >> 1];
  if (shareOf(median) >= 0.5) return exactText(median);
  // With two candles a session, every other gap is a night.
  if (shareOf(quartile) >= Math.max(0.3, 2 / gaps.length)) return exactText(quartile);
  // A thin market has no candle for most intervals, yet keeps to their grid.
  const grid = gaps.reduce(greatestDivisor);
  return grid % MINUTE === 0 || (grid % SECOND === 0 && shareOf(grid) >= 0.1) ? exactText(grid) : 'irregular';
}
