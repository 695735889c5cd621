import { LEVELS, LEVEL_BITS, type TickSegment } from '../../ticks/segment';

export interface RangeTotals {
  volume: number;
  value: number;
  high: number;
  low: number;
}

/** Totals the ticks [from, to) by the largest blocks that fit, so a range of any length takes some dozens of steps. */
export function totalRange(segment: TickSegment, from: number, to: number, totals: RangeTotals): void {
  const { size, tradedPrice, high: highs, low: lows, levels } = segment;
  let volume = 0;
  let value = 0;
  let high = -Infinity;
  let low = Infinity;
  // Level −1 is the ticks. Each level adds the ends of the range that fill no block of the next.
  for (let level = -1; from < to; level++) {
    const firstWhole = ((from - 1) >> LEVEL_BITS) + 1;
    const lastWhole = to >> LEVEL_BITS;
    const hasWhole = firstWhole < lastWhole && level + 1 < LEVELS;
    const skipFrom = hasWhole ? firstWhole << LEVEL_BITS : -1;
    for (let at = from; ; at++) {
      if (at === skipFrom) at = lastWhole << LEVEL_BITS;
      if (at >= to) break;
      if (level < 0) {
        volume += size[at];
        value += size[at] * tradedPrice[at];
        if (highs[at] > high) high = highs[at];
        if (lows[at] < low) low = lows[at];
      } else {
        const { sums, ranges } = levels[level];
        volume += sums[2 * at];
        value += sums[2 * at + 1];
        if (ranges[2 * at] > high) high = ranges[2 * at];
        if (ranges[2 * at + 1] < low) low = ranges[2 * at + 1];
      }
    }
    if (!hasWhole) break;
    from = firstWhole;
    to = lastWhole;
  }
  totals.volume = volume;
  totals.value = value;
  totals.high = high;
  totals.low = low;
}
