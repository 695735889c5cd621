import type { Arena } from '../kernels/arena';
import { EXIT_QUOTES, LEVEL_BITS, type SegmentOutline, type TickSegment } from './segment';
import { totalsKernelFor } from './totals-kernel';

function fillLastTimes(partTimes: Float64Array, lastTime: Float64Array): void {
  for (let block = 0; block < lastTime.length; block++) {
    lastTime[block] = partTimes[Math.min((block + 1) << LEVEL_BITS, partTimes.length) - 1];
  }
}

function fillRanges(levels: Float64Array[], highs: Float64Array, lows: Float64Array): void {
  // A tick has one value in each column; a block has a pair.
  let stride = 1;
  for (const ranges of levels) {
    const span = stride << LEVEL_BITS;
    for (let block = 0; 2 * block < ranges.length; block++) {
      let [high, low] = [-Infinity, Infinity];
      const end = Math.min((block + 1) * span, highs.length);
      for (let part = block * span; part < end; part += stride) {
        if (highs[part] > high) high = highs[part];
        if (lows[part] < low) low = lows[part];
      }
      ranges[2 * block] = high;
      ranges[2 * block + 1] = low;
    }
    [highs, lows, stride] = [ranges, ranges.subarray(1), 2];
  }
}

/** Fills in the block summaries of a segment that lies in this arena, from its ticks. */
export function summarise(segment: TickSegment, arena: Arena): SegmentOutline {
  const { firstTick, length, time, levels } = segment;
  const { kernel, totals } = totalsKernelFor(segment, arena);
  levels.forEach(({ lastTime }, level) => {
    const partTimes = levels[level - 1]?.lastTime ?? time;
    kernel.summariseLevel(totals.byteOffset, level, partTimes.length);
    fillLastTimes(partTimes, lastTime);
  });
  segment.exitRanges.forEach((ranges, at) => {
    const [highs, lows] = EXIT_QUOTES[at];
    fillRanges(ranges, segment.extra[highs], segment.extra[lows]);
  });

  const { sums, ranges } = levels[levels.length - 1];
  const [volume, value] = [0, 1].map((side) =>
    sums.reduce((sum, amount, at) => (at % 2 === side ? sum + amount : sum), 0),
  );
  const [high, low] = [Math.max(...ranges), Math.min(...ranges)];
  return { firstTick, length, firstTime: time[0], lastTime: time[length - 1], high, low, volume, value };
}
