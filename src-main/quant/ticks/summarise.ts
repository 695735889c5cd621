import type { Arena } from '../kernels/arena';
import {
  FIGURES,
  HIGH,
  LEVEL_BITS,
  LOW,
  type SegmentOutline,
  type TickSegment,
  VALUE,
  VOLUME,
} from './segment';
import { totalsKernelIn } from './totals-kernel';

function fillLastTimes(partTimes: Float64Array, lastTime: Float64Array): void {
  for (let block = 0; block < lastTime.length; block++) {
    lastTime[block] = partTimes[Math.min((block + 1) << LEVEL_BITS, partTimes.length) - 1];
  }
}

/** Fills in the block summaries of a segment that lies in this arena, from its ticks. */
export function summarise(segment: TickSegment, arena: Arena): SegmentOutline {
  const { firstTick, length, time, tradedPrice, size, levels } = segment;
  const { kernel, totals } = totalsKernelIn(arena);
  const at = (values: Float64Array): number => values.byteOffset;
  levels.forEach(({ figures, lastTime }, level) => {
    const parts = levels[level - 1];
    if (parts) kernel.summariseBlocks(at(totals), at(parts.figures), parts.lastTime.length, at(figures));
    else
      kernel.summariseTicks(
        at(totals),
        at(tradedPrice),
        at(size),
        at(segment.high),
        at(segment.low),
        length,
        at(figures),
      );
    fillLastTimes(parts?.lastTime ?? time, lastTime);
  });

  const largest = (figure: number): Float64Array =>
    levels[levels.length - 1].figures.filter((_, place) => place % FIGURES === figure);
  return {
    firstTick,
    length,
    firstTime: time[0],
    lastTime: time[length - 1],
    high: Math.max(...largest(HIGH)),
    low: Math.min(...largest(LOW)),
    volume: largest(VOLUME).reduce((sum, volume) => sum + volume),
    value: largest(VALUE).reduce((sum, value) => sum + value),
  };
}
