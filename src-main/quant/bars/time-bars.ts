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
import type { BarRule } from './bar-rule';
import { NO_LIMITS, type OpenBar, absorb, emptyBar } from './open-bar';

interface TimeBarState {
  interval: Micros;
  session: Session | null;
  day: TradingDay | null;
  cell: Span;
  bar: OpenBar;
}

/** With a session, the grid restarts at each day's start and follows its clock. */
function cellAt(state: TimeBarState, time: Micros): Span {
  const { interval, session } = state;
  if (session === null) return gridCell(0, interval, time);
  if (interval >= DAY) return wallClockCell(session, 0, interval, time);
  if (state.day === null || time >= state.day.end) state.day = tradingDayAt(session, time);
  const { day } = state;
  // Short bars keep their length through a clock change; the repeated hour would otherwise be one bar.
  const { start, end } =
    interval <= HOUR ? gridCell(day.start, interval, time) : wallClockCell(session, day.date, interval, time);
  return { start, end: Math.min(end, day.end) };
}

/** A bar for each interval [a, b) that has a tick. It closes once a tick at or after b shows that it is over. */
export const timeBars: BarRule<TimeBarSettings, TimeBarState> = {
  start({ interval, perDay = DEFAULT_PER_DAY }, { session }) {
    return {
      interval:
        interval === undefined ? Math.ceil(sessionLength(session) / perDay) : durationMicros(interval),
      session,
      day: null,
      cell: { start: 0, end: 0 },
      bar: emptyBar(),
    };
  },

  advance(state, { segment, from, to }, finished) {
    const { bar } = state;
    for (let tick = from; tick < to;) {
      if (bar.ticks === 0) state.cell = cellAt(state, segment.time[tick]);
      tick = absorb(bar, segment, tick, firstTickAt(segment, state.cell.end, tick, to), NO_LIMITS);
      if (tick === to) return;
      finished.add(bar, state.cell.start, state.cell.end);
      bar.ticks = 0;
    }
  },

  size: (state) => state.interval,
};
