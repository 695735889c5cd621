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

function placeInWeek(slot: number): number {
  return (((slot + SLOTS_SINCE_MONDAY) % SLOTS_A_WEEK) + SLOTS_A_WEEK) % SLOTS_A_WEEK;
}

/** How often each slot of the week lies whole within a span. */
function countByWeek(spans: Span[]): number[] {
  const counts = new Array<number>(SLOTS_A_WEEK).fill(0);
  for (const { start, end } of spans)
    for (let slot = Math.ceil(start / SLOT); (slot + 1) * SLOT <= end; slot++) counts[placeInWeek(slot)]++;
  return counts;
}

function poolWeekdays(byWeek: number[]): number[] {
  const counts = new Array<number>(SLOTS_A_DAY).fill(0);
  for (let place = 0; place < WEEKEND_START; place++) counts[place % SLOTS_A_DAY] += byWeek[place];
  return counts;
}

function usuallySilent(seen: number[], silent: number[]): boolean[] {
  const shares = seen.map((times, place) => (times > 0 ? 1 - silent[place] / times : 0));
  const busiest = Math.max(...shares);
  // One silent weekday is no habit.
  return shares.map(
    (share, place) => silent[place] >= (place < WEEKEND_START ? 2 : 1) && share < busiest / 2,
  );
}

function isInSession(session: Session | null, place: number): boolean {
  if (!session) return true;
  return (place * SLOT + SLOT / 2 + DAY - sinceMidnight(session.start)) % DAY < sessionLength(session);
}

/** Weekdays are also judged together, which tells the nights from a single week. */
function openSlots(whole: Span, silences: Span[], session: Session | null): boolean[] {
  const [seen, silent] = [countByWeek([whole]), countByWeek(silences)];
  const isNight = usuallySilent(poolWeekdays(seen), poolWeekdays(silent));
  return usuallySilent(seen, silent).map(
    (isSilent, place) =>
      !isSilent && !(place < WEEKEND_START && isNight[place % SLOTS_A_DAY]) && isInSession(session, place),
  );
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
  const isOpen = openSlots(onClock(whole), local, session);
  return local.map(({ start, end }, at) => {
    let open = 0;
    for (let slot = Math.floor(start / SLOT); slot * SLOT < end; slot++)
      if (isOpen[placeInWeek(slot)]) open += Math.min(end, (slot + 1) * SLOT) - Math.max(start, slot * SLOT);
    // The hour that the clocks skip in spring is not missing.
    return Math.min(open, silences[at].end - silences[at].start);
  });
}
