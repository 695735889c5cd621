import type { Micros } from '#shared/time';
import { LARGE_BITS, LARGE_BLOCK, LEVEL_BITS, SMALL_BITS, type TickChunk, type TickSegment } from './segment';

// Far-apart ticks each cost a wait for main memory. These loops read ahead what is about to be needed, with no
// branch on the values, so that the waits overlap. They change no result.

/** Where the values go, so that the compiler keeps the reads. */
const sink = new Float64Array(1);

/** The tick before each of these places. */
export function prefetchTicks({ time, price, size }: TickSegment, ends: number[]): void {
  let sum = 0;
  for (let place = 0; place < ends.length; place++) {
    const tick = Math.max(0, ends[place] - 1);
    sum += time[tick] + price[tick] + size[tick];
  }
  sink[0] = sum;
}

/** The times round `edge`, and round the edges at whole intervals after it. */
export function prefetchEdges({ segment, from, to }: TickChunk, edge: Micros, interval: Micros): void {
  const { time, levels } = segment;
  const [{ lastTime: smallTimes }, { lastTime: largeTimes }] = levels;
  if ((time[to - 1] - edge) / interval > (to - from) / LARGE_BLOCK) return;
  const firstTicks: number[] = [];
  for (let large = from >> LARGE_BITS; large < to >> LARGE_BITS; large++) {
    for (; edge <= largeTimes[large]; edge += interval) {
      let small = large << LEVEL_BITS;
      for (let half = 8; half > 0; half >>= 1) small += half * Number(smallTimes[small + half - 1] < edge);
      firstTicks.push(small << SMALL_BITS);
    }
  }
  let sum = 0;
  for (const first of firstTicks) sum += time[first] + time[first + 8] + time[first + 15];
  sink[0] = sum;
}
