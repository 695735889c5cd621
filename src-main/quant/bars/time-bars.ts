import { DEFAULT_PER_DAY, type TimeBarSettings } from '#shared/schema/bars';
import type { Session } from '#shared/schema/instrument';
import { DAY, HOUR, type Micros, durationMicros } from '#shared/time';
import {
  type Span,
  type TradingDay,
  gridCell,
  sessionLength,
  tradingDayAt,
  wallClockCell,
} from '../calendar/trading-day';
import { firstTickAt } from '../ticks/first-tick-at';
import { prefetchEdges } from '../ticks/prefetch';
import type { BarRule } from './bar-rule';

interface TimeBarState {
  interval: Micros;
  /** How far the grid is moved on. */
  shift: Micros;
  /** A candle's time is its end, so it belongs to the interval that it closes. */
  isCandles: boolean;
  session: Session | null;
  day: TradingDay | null;
  /** The interval of the open bar. */
  cell: Span | null;
}

/** With a session, the grid restarts at each day's start and follows its clock. */
function cellAt(state: TimeBarState, time: Micros): Span {
  const { interval, shift, session } = state;
  if (session === null) return gridCell(shift, interval, time);
  if (interval >= DAY) return wallClockCell(session, 0, interval, time, shift);
  if (state.day === null || time >= state.day.end) state.day = tradingDayAt(session, time);
  const { day } = state;
  // Short bars keep their length through a clock change; the repeated hour would otherwise be one bar.
  const { start, end } =
    interval <= HOUR
      ? gridCell(day.start + shift, interval, time)
      : wallClockCell(session, day.date, interval, time, shift);
  return { start: Math.max(start, day.start), end: Math.min(end, day.end) };
}

/** A bar for each interval [a, b) that has a tick. It closes once a tick at or after b shows that it is over. */
export const timeBars: BarRule<TimeBarSettings, TimeBarState> = {
  start({ interval, perDay = DEFAULT_PER_DAY, offset = 0 }, { session, kind }) {
    // A bar of several days spans the nights between their sessions too.
    const day = perDay < 1 ? DAY : sessionLength(session);
    const length = interval === undefined ? Math.ceil(day / perDay) : durationMicros(interval);
    return {
      interval: length,
      shift: Math.round(offset * length),
      isCandles: kind === 'candles',
      session,
      day: null,
      cell: null,
    };
  },

  advance(state, chunk) {
    const { segment, from, to } = chunk;
    if (state.cell) prefetchEdges(chunk, state.cell.end, state.interval);
    const ends: number[] = [];
    const openTimes: Micros[] = [];
    const closeTimes: Micros[] = [];
    for (let tick = from; tick < to; state.cell = null) {
      const cell = (state.cell ??= cellAt(state, segment.time[tick] - (state.isCandles ? 1 : 0)));
      tick = firstTickAt(segment, cell.end, tick, to);
      if (tick === to) break;
      if (state.isCandles && segment.time[tick] === cell.end) tick++;
      ends.push(tick);
      openTimes.push(cell.start);
      closeTimes.push(cell.end);
    }
    return { from, ends, openTimes, closeTimes };
  },

  size: (state) => state.interval,
};
