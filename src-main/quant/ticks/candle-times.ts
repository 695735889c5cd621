import { splitClock } from '#shared/schema/clock';
import type { Session } from '#shared/schema/instrument';
import { DAY, MILLISECOND, type Micros, durationMicros, durationMonths } from '#shared/time';
import { type Span, instantOf, offsetAt, tradingDayAt } from '../calendar/trading-day';
import { closingTime, hoursOn } from './session-hours';
import type { TickBatch } from './tick-batch';

const FRIDAY = 5;
/** A month's last trading day is never earlier. */
const LATE_IN_MONTH = 25;

export interface CandleTiming {
  /** A duration, whole months, or `irregular`. */
  interval: string;
  stamp: 'open' | 'close';
  /** The clock that the file's times were read in. */
  clock: string;
  session: Session | null;
}

export function lastsDays(interval: string): boolean {
  return durationMonths(interval) > 0 || durationMicros(interval) % DAY === 0;
}

function readingAt(clock: string, time: Micros): Micros {
  const { zone, ahead } = splitClock(clock);
  return time + ahead + (zone === 'UTC' ? 0 : offsetAt(zone, time));
}

function instantAt(clock: string, reading: Micros): Micros {
  const { zone, ahead } = splitClock(clock);
  return zone === 'UTC' ? reading - ahead : instantOf(zone, reading - ahead);
}

function timeOfDay(reading: Micros): Micros {
  return reading - Math.floor(reading / DAY) * DAY;
}

export function isMidnight(clock: string, time: Micros): boolean {
  return readingAt(clock, time) % DAY === 0;
}

/** Weeks dated on Fridays, and months dated at their ends, go by their last day. A time may be the eve of the next. */
export function isDatedAtEnd(interval: string, clock: string, stamps: Micros[]): boolean {
  if (!stamps.every((stamp) => isMidnight(clock, stamp))) return false;
  const dates = stamps.map((stamp) => new Date(readingAt(clock, stamp) / MILLISECOND));
  const isLast = (date: Date): boolean =>
    durationMonths(interval) > 0
      ? date.getUTCDate() >= LATE_IN_MONTH
      : interval === '7d' && date.getUTCDay() === FRIDAY;
  return dates.filter(isLast).length > dates.length / 2;
}

/** The readings of the clock at which a candle of days or months starts and ends. */
function calendarSpan(reading: Micros, { interval, stamp }: CandleTiming): Span {
  const months = durationMonths(interval);
  const sinceMidnight = timeOfDay(reading);
  if (months > 0) {
    // A month that opens on the evening before its first day is that day's month.
    const date = new Date((reading + (stamp === 'open' && sinceMidnight > 0 ? DAY : 0)) / MILLISECOND);
    const first = date.getUTCMonth() + (stamp === 'open' ? 0 : 1 - months);
    const startOf = (month: number): Micros => Date.UTC(date.getUTCFullYear(), month) * MILLISECOND;
    return { start: startOf(first), end: startOf(first + months) };
  }
  const length = durationMicros(interval);
  // A bare date means the whole of its day.
  const start = stamp === 'open' ? reading : reading + (sinceMidnight === 0 ? DAY : 0) - length;
  return { start, end: start + length };
}

function spanOfDays(time: Micros, timing: CandleTiming): Span {
  const { clock, session, stamp } = timing;
  const reading = readingAt(clock, time);
  const { start, end } = calendarSpan(reading, timing);
  const isDate = reading % DAY === 0;
  if (!isDate && stamp === 'close') return { start: instantAt(clock, start), end: time };
  if (isDate && session)
    return { start: hoursOn(session, start / DAY).start, end: hoursOn(session, end / DAY - 1).end };
  // A month that starts at a time of day is not over until that time.
  const overrun = end % DAY === 0 ? timeOfDay(reading) : 0;
  if (!session)
    return { start: isDate ? instantAt(clock, start) : time, end: instantAt(clock, end + overrun) };
  const lastDay = end % DAY === 0 ? hoursOn(session, end / DAY - 1).start : instantAt(clock, end - DAY);
  const close = closingTime(session, lastDay);
  return {
    start: time,
    end: close > lastDay ? close : closingTime(session, tradingDayAt(session, lastDay).end),
  };
}

/**
 * Turns each candle's stamp into the time at which it became known, and fills in `openTime`. An irregular candle
 * is stamped at its close, and starts where the one before ended: `lastClose` for the first.
 */
export function timeCandles(
  { time, extra: { openTime } }: TickBatch,
  timing: CandleTiming,
  lastClose?: Micros,
): void {
  const { interval, stamp } = timing;
  const length = durationMicros(interval);
  const isCalendar = lastsDays(interval);
  for (let tick = 0; tick < time.length; tick++) {
    if (interval === 'irregular') openTime[tick] = time[tick - 1] ?? lastClose ?? time[tick];
    else if (isCalendar) ({ start: openTime[tick], end: time[tick] } = spanOfDays(time[tick], timing));
    else {
      if (stamp === 'open') time[tick] += length;
      openTime[tick] = time[tick] - length;
    }
  }
}
