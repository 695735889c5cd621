import type { Measure } from '#shared/schema/bars';
import type { Micros } from '#shared/time';
import type { Market } from '../bars/bar-rule';
import { dateBefore } from '../bars/daily-mean';
import { Summer, emptySum, totalOf } from '../bars/running-sum';
import { tradingDayAt } from '../calendar/trading-day';
import { firstTickAt } from './first-tick-at';
import type { TickChunk } from './segment';

export interface DayTotal {
  /** The local date on which the trading day starts, in days since 1970. */
  date: number;
  /** Ticks from this time on are of a later day. */
  end: Micros;
  ticks: number;
  volume: number;
  value: number;
}

function totalIn(chunk: TickChunk, measure: Measure): number {
  const sum = emptySum();
  new Summer(chunk, measure).addUpTo(sum, chunk.from, chunk.to, Infinity);
  return totalOf(sum);
}

/** Adds ticks to the totals of their trading days. A day without ticks has no entry. */
export function advanceDailyTotals(days: DayTotal[], chunk: TickChunk, market: Market): void {
  const { segment, to } = chunk;
  // A candle's time is its end, so one at a day's edge belongs to the day that it closes.
  const shift = market.kind === 'candles' ? 1 : 0;
  for (let from = chunk.from; from < to;) {
    if (segment.time[from] >= (days.at(-1)?.end ?? -Infinity)) {
      const { date, end } = tradingDayAt(market.session, segment.time[from] - shift);
      days.push({ date, end: end + shift, ticks: 0, volume: 0, value: 0 });
    }
    const day = days[days.length - 1];
    const next = firstTickAt(segment, day.end, from, to);
    const part = { ...chunk, from, to: next };
    day.ticks += next - from;
    day.volume += totalIn(part, 'volume');
    day.value += totalIn(part, 'dollar') * market.multiplier;
    from = next;
  }
}

/** For each day, the mean over the trading days of the `lookback` that ends with it; null until the data is that long. */
export function trailingMeans(dates: number[], amounts: number[], lookback: string): (number | null)[] {
  const sums = [0];
  for (const amount of amounts) sums.push(sums[sums.length - 1] + amount);
  let first = 0;
  return dates.map((date, day) => {
    const start = dateBefore(date + 1, lookback);
    if (start < dates[0]) return null;
    while (dates[first] < start) first++;
    while (dates[first - 1] >= start) first--;
    return (sums[day + 1] - sums[first]) / (day + 1 - first);
  });
}
