import { DAY, type Micros } from '#shared/time';
import { offsetAt, sessionLength, sinceMidnight } from '../calendar/trading-day';
import type { Graph } from './graph';
import type { Series } from './operation';
import type { Calendar } from './scope';

/**
 * Looking up an offset is slow, so it is done for each time only on a day when the clocks change. Times may step back,
 * as they do from one window to the next.
 */
export function readWallClock(output: Float64Array, times: Float64Array, timeZone: string): void {
  let dayEnd: Micros = -Infinity;
  let offset: Micros = 0;
  let isSteady = false;
  for (let i = 0; i < times.length; i++) {
    if (times[i] >= dayEnd || times[i] < dayEnd - DAY) {
      dayEnd = times[i] + DAY;
      offset = offsetAt(timeZone, times[i]);
      isSteady = offset === offsetAt(timeZone, dayEnd);
    }
    output[i] = times[i] + (isSteady ? offset : offsetAt(timeZone, times[i]));
  }
}

function sinceStartOfDay(graph: Graph, timeZone: string, start: Micros): Series {
  const clock = graph.apply('-', [graph.clock(timeZone), graph.constant(start)]);
  return graph.apply('mod', [clock, graph.constant(DAY)]);
}

/** What a function may read besides columns. All are of the bar's close, and all but `localDate` are in microseconds. */
export const CALENDAR_INPUTS: Record<string, (graph: Graph, calendar: Calendar) => Series> = {
  sinceLocalMidnight: (graph, { timeZone }) => sinceStartOfDay(graph, timeZone, 0),
  sinceSessionStart: (graph, { timeZone, session }) =>
    sinceStartOfDay(graph, session?.timeZone ?? timeZone, session ? sinceMidnight(session.start) : 0),
  sessionLength: (graph, { session }) => graph.constant(sessionLength(session)),
  /** In days since 1970. A bar that closes at midnight, as a daily one does, belongs to the day that it ends. */
  localDate(graph, { timeZone }) {
    const lastMoment = graph.apply('-', [graph.clock(timeZone), graph.constant(1)]);
    return graph.apply('floor', [graph.apply('/', [lastMoment, graph.constant(DAY)])]);
  },
};
