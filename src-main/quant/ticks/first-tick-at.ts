import type { Micros } from '#shared/time';
import { firstAtLeast } from '../first-at-least';
import { LARGE_BITS, LEVEL_BITS, SMALL_BITS, type TickSegment } from './segment';

/** Looking this many large blocks ahead one by one is quicker than bisecting, and nearly always enough. */
const NEAR_BLOCKS = 16;

/** The first tick in [from, to) at or after a time; `to` if there is none. It reads one block of ticks. */
export function firstTickAt(segment: TickSegment, time: Micros, from: number, to: number): number {
  const { levels, time: times } = segment;
  if (from >= to || times[to - 1] < time) return to;

  const largeTimes = levels[1].lastTime;
  let large = from >> LARGE_BITS;
  if (large + NEAR_BLOCKS < largeTimes.length && largeTimes[large + NEAR_BLOCKS] < time)
    large = firstAtLeast(largeTimes, time, large);
  while (largeTimes[large] < time) large++;

  const smallTimes = levels[0].lastTime;
  let small = large << LEVEL_BITS;
  while (smallTimes[small] < time) small++;

  let tick = Math.max(from, small << SMALL_BITS);
  while (times[tick] < time) tick++;
  return tick;
}
