import type { Session } from '#shared/schema/instrument';
import { DAY, HOUR, MINUTE, type Micros } from '#shared/time';
import { type Span, offsetAt, sessionLength, sinceMidnight } from './trading-day';

const SLOT = 15 * MINUTE;
const SLOTS_A_DAY = DAY / SLOT;
const SLOTS_A_WEEK = 7 * SLOTS_A_DAY;
/** 1970 began on a Thursday. */
const SLOTS_SINCE_MONDAY = 3 * SLOTS_A_DAY;
/** From Friday 16:00, when markets that trade round the clock start to close. */
const WEEKEND_START = (4 * DAY + 16 * HOUR) / SLOT;

/** Slots of one class are judged together: a time of day on all weekdays, or one time of the weekend. */
function classOf(slot: number): number {
  const inWeek = (((slot + SLOTS_SINCE_MONDAY) % SLOTS_A_WEEK) + SLOTS_A_WEEK) % SLOTS_A_WEEK;
  return inWeek < WEEKEND_START ? inWeek % SLOTS_A_DAY : inWeek;
}

function countWholeSlots(spans: Span[]): number[] {
  const counts = new Array<number>(SLOTS_A_WEEK).fill(0);
  for (const { start, end } of spans)
    for (let slot = Math.ceil(start / SLOT); (slot + 1) * SLOT <= end; slot++) counts[classOf(slot)]++;
  return counts;
}

function isInSession(session: Session | null, slotClass: number): boolean {
  if (!session) return true;
  return (slotClass * SLOT + SLOT / 2 + DAY - sinceMidnight(session.start)) % DAY < sessionLength(session);
}

function openClasses(whole: Span, silences: Span[], session: Session | null): boolean[] {
  const silent = countWholeSlots(silences);
  const shares = countWholeSlots([whole]).map((seen, at) => (seen > 0 ? 1 - silent[at] / seen : 0));
  const busiest = Math.max(...shares);
  return shares.map((share, at) => {
    // One silent weekday is no habit.
    const isHabit = silent[at] >= (at < WEEKEND_START ? 2 : 1) && share < busiest / 2;
    return !isHabit && isInSession(session, at);
  });
}

/**
 * How much of each silence fell in the market's usual hours. A quarter of an hour is not among them if it is outside
 * the session, or has ticks less than half as often as the busiest one. So nights, breaks and weekends count for nothing.
 */
export function timeInUsualHours(
  whole: Span,
  silences: Span[],
  session: Session | null,
  timeZone: string,
): Micros[] {
  const clockOf = (time: Micros): Micros => (timeZone === 'UTC' ? time : time + offsetAt(timeZone, time));
  const onClock = ({ start, end }: Span): Span => ({ start: clockOf(start), end: clockOf(end) });
  const local = silences.map(onClock);
  const isOpen = openClasses(onClock(whole), local, session);
  return local.map(({ start, end }, at) => {
    let open = 0;
    for (let slot = Math.floor(start / SLOT); slot * SLOT < end; slot++)
      if (isOpen[classOf(slot)]) open += Math.min(end, (slot + 1) * SLOT) - Math.max(start, slot * SLOT);
    // The hour that the clocks skip in spring is not missing.
    return Math.min(open, silences[at].end - silences[at].start);
  });
}
