import { HOUR, MINUTE, type Micros } from '../time';

/** A file's clock is that of a zone, set ahead by a fixed time: `Europe/London`, `UTC-5`, `America/New_York+7`. */
export function splitClock(clock: string): { zone: string; ahead: Micros } {
  const match = /^(.+)([-+])(0?\d|1[0-4])(?::?(00|30|45))?$/.exec(clock);
  if (!match) return { zone: clock, ahead: 0 };
  const [, zone, sign, hours, minutes = '0'] = match;
  return { zone, ahead: (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE) };
}
