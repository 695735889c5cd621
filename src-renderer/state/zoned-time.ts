import { TZDate, tzOffset } from '@date-fns/tz';
import { DAY, isoTime, MILLISECOND, MINUTE, type Micros } from '#shared/time';

const TEXT_LENGTH = { minute: 16, second: 19, millisecond: 23 };
const TYPED_TIME = /^(\d{4})-(\d\d)-(\d\d)(?:[ T](\d\d?):(\d\d)(?::(\d\d))?)?$/;

const offsetAt = (time: Micros, zone: string): Micros =>
  tzOffset(zone, new Date(time / MILLISECOND)) * MINUTE;

let steadyDay = { zone: '', day: NaN, offset: 0 };

/** The time that a clock in the zone shows, as if it were UTC. Quick for many times of one day. */
export function wallClock(time: Micros, zone: string): Micros {
  const day = Math.floor(time / DAY);
  if (day !== steadyDay.day || zone !== steadyDay.zone) {
    const offset = offsetAt(day * DAY, zone);
    if (offset !== offsetAt((day + 1) * DAY, zone)) return time + offsetAt(time, zone);
    steadyDay = { zone, day, offset };
  }
  return time + steadyDay.offset;
}

/** 2013-10-07 09:30:00 */
export function zonedText(
  time: Micros,
  zone: string,
  precision: keyof typeof TEXT_LENGTH = 'second',
): string {
  return isoTime(wallClock(time, zone)).slice(0, TEXT_LENGTH[precision]).replace('T', ' ');
}

/** The instant of a date, with or without a time of day; NaN for any other text. */
export function parseZoned(text: string, zone: string): Micros {
  const match = TYPED_TIME.exec(text.trim());
  if (!match) return NaN;
  const [year, month, day, hour, minute, second] = match.slice(1).map((part) => Number(part ?? 0));
  const date = new TZDate(year, month - 1, day, hour, minute, second, zone);
  const hasRolledOver = date.getMonth() !== month - 1 || date.getDate() !== day;
  return hasRolledOver ? NaN : date.getTime() * MILLISECOND;
}
