import type { Session } from '#shared/schema/instrument';
import { DAY, type Micros } from '#shared/time';
import { type Span, instantOf, sessionLength, sinceMidnight, tradingDayAt } from '../calendar/trading-day';
import { type TickBatch, middleTime, ticksWhere } from './tick-batch';

/** The hours of the session that ends on a date, in days since 1970. One that ends at midnight ends its date. */
export function hoursOn(session: Session, date: number): Span {
  const end = date * DAY + (sinceMidnight(session.end) || DAY);
  return {
    start: instantOf(session.timeZone, end - sessionLength(session)),
    end: instantOf(session.timeZone, end),
  };
}

/** The end of trading on the trading day that holds a time. */
export function closingTime(session: Session, time: Micros): Micros {
  const { date } = tradingDayAt(session, time);
  return instantOf(session.timeZone, date * DAY + sinceMidnight(session.start) + sessionLength(session));
}

/** The positions of the ticks outside the session's hours, which include their start and not their end. */
export function outsideHours(session: Session, batch: TickBatch): number[] {
  let dayEnd = -Infinity;
  let close = -Infinity;
  return ticksWhere(batch, (tick) => {
    const time = middleTime(batch, tick);
    if (time >= dayEnd) [dayEnd, close] = [tradingDayAt(session, time).end, closingTime(session, time)];
    return time >= close;
  });
}
