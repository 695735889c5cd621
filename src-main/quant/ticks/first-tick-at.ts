import type { Micros } from '#shared/time';
import { firstAtLeast } from '../first-at-least';
import { LEVEL_BITS, type TickSegment } from './segment';

/** The first tick in [from, to) at or after a time; `to` if there is none. It reads one block of ticks. */
export function firstTickAt(segment: TickSegment, time: Micros, from: number, to: number): number {
  const { levels } = segment;
  if (from >= to || segment.time[to - 1] < time) return to;
  const largeBits = 2 * LEVEL_BITS;
  const large = firstAtLeast(levels[1].lastTime, time, from >> largeBits, (to - 1) >> largeBits);

  const smallTimes = levels[0].lastTime;
  let small = large << LEVEL_BITS;
  while (smallTimes[small] < time) small++;

  const times = segment.time;
  let tick = Math.max(from, small << LEVEL_BITS);
  while (times[tick] < time) tick++;
  return tick;
}
