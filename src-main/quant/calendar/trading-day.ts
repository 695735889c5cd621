import { tzOffset } from '@date-fns/tz/tzOffset';
import type { Session } from '#shared/schema/instrument';
import { DAY, HOUR, MILLISECOND, MINUTE, type Micros } from '#shared/time';

/** The instants [start, end). */
export interface Span {
  start: Micros;
  end: Micros;
}

/** From one start of the session to the next; the UTC day if there is no session. */
export interface TradingDay extends Span {
  /** The local date on which it starts, in days since 1970. */
  date: number;
}

export function sinceMidnight(clockTime: string): Micros {
  const [hours, minutes] = clockTime.split(':').map(Number);
  return hours * HOUR + minutes * MINUTE;
}

export function offsetAt(timeZone: string, time: Micros): Micros {
  return Math.round(tzOffset(timeZone, new Date(Math.floor(time / MILLISECOND))) * MINUTE);
}

/** A reading that comes twice gives its first instant; one that is skipped, the instant an hour on. */
export function instantOf(timeZone: string, wallClock: Micros): Micros {
  const before = offsetAt(timeZone, wallClock - DAY);
  if (offsetAt(timeZone, wallClock - before) === before) return wallClock - before;
  const after = offsetAt(timeZone, wallClock + DAY);
  return wallClock - (offsetAt(timeZone, wallClock - after) === after ? after : before);
}

/** The cell that holds a time, of the grid with edges at `origin` plus whole intervals. */
export function gridCell(origin: Micros, interval: Micros, time: Micros): Span {
  let start = origin + Math.floor((time - origin) / interval) * interval;
  // The quotient of so large a number can round up to the next whole.
  if (start > time) start -= interval;
  return { start, end: start + interval };
}

/** The same for a grid on the session's wall clock, from `shift` after its start on `date`. The interval must exceed an hour. */
export function wallClockCell(
  session: Session,
  date: number,
  interval: Micros,
  time: Micros,
  shift: Micros = 0,
): Span & { cell: number } {
  const origin = date * DAY + sinceMidnight(session.start) + shift;
  const edge = (cell: number): Micros => instantOf(session.timeZone, origin + cell * interval);
  let cell = Math.floor((time + offsetAt(session.timeZone, time) - origin) / interval);
  while (edge(cell) > time) cell--;
  while (edge(cell + 1) <= time) cell++;
  return { cell, start: edge(cell), end: edge(cell + 1) };
}

export function tradingDayAt(session: Session | null, time: Micros): TradingDay {
  if (session === null) {
    const { start, end } = gridCell(0, DAY, time);
    return { date: start / DAY, start, end };
  }
  const { cell, start, end } = wallClockCell(session, 0, DAY, time);
  return { date: cell, start, end };
}

export function sessionLength(session: Session | null): Micros {
  if (session === null) return DAY;
  const length = sinceMidnight(session.end) - sinceMidnight(session.start);
  return length > 0 ? length : length + DAY;
}
