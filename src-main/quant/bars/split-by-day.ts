import type { Micros } from '#shared/time';
import { type TradingDay, sessionLength, tradingDayAt } from '../calendar/trading-day';
import { firstTickAt } from '../ticks/first-tick-at';
import type { TickChunk } from '../ticks/segment';
import type { Market } from './bar-rule';
import type { CompletedDay } from './daily-mean';

/** The trading day of the latest tick. */
export interface Today extends TradingDay {
  firstTime: Micros;
  lastTime: Micros;
}

interface DayVisitor {
  /** The ticks [from, to), all of today. */
  add(from: number, to: number): void;
  /** A tick of a later day has come. */
  complete(day: Omit<CompletedDay, 'amount'>, nextDate: number): void;
}

function outlineOf(today: Today, { session }: Market): Omit<CompletedDay, 'amount'> {
  const shareOfSession = (instant: Micros): number => (instant - today.start) / sessionLength(session);
  return {
    date: today.date,
    span: today.lastTime - today.firstTime,
    startedLate: shareOfSession(today.firstTime) > 0.5 && shareOfSession(today.lastTime) > 0.95,
  };
}

/** Hands on a chunk's ticks a trading day at a time. */
export function splitByDay(
  state: { today: Today | null },
  market: Market,
  { segment, from, to }: TickChunk,
  { add, complete }: DayVisitor,
): void {
  // A candle's time is its end, so one that ends at midnight belongs to the day before.
  const lag = market.kind === 'candles' ? 1 : 0;
  for (let tick = from; tick < to;) {
    const time = segment.time[tick] - lag;
    if (state.today === null || time >= state.today.end) {
      const next = tradingDayAt(market.session, time);
      if (state.today !== null) complete(outlineOf(state.today, market), next.date);
      state.today = { ...next, firstTime: segment.openTime[tick], lastTime: time };
    }
    const dayEnd = firstTickAt(segment, state.today.end + lag, tick, to);
    add(tick, dayEnd);
    tick = dayEnd;
    state.today.lastTime = segment.time[tick - 1];
  }
}
