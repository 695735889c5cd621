import { LEVELS, LEVEL_BITS, type TickSegment } from '../ticks/segment';

/**
 * The first tick in [from, to) that reaches either price; `to` if none does. It opens only the blocks whose own
 * range reaches one, so a block that the path starts or ends in is skipped whole if it is clear.
 */
export function firstTouch(
  segment: TickSegment,
  from: number,
  to: number,
  upper: number,
  lower: number,
): number {
  return searchBlocks(segment, LEVELS - 1, from, to, upper, lower);
}

function searchBlocks(
  segment: TickSegment,
  level: number,
  from: number,
  to: number,
  upper: number,
  lower: number,
): number {
  const { high, low } = segment.levels[level];
  const bits = (level + 1) * LEVEL_BITS;
  for (let block = from >> bits; block << bits < to; block++) {
    if (high[block] < upper && low[block] > lower) continue;
    const start = Math.max(from, block << bits);
    const end = Math.min(to, (block + 1) << bits);
    const touch =
      level === 0
        ? searchTicks(segment, start, end, upper, lower)
        : searchBlocks(segment, level - 1, start, end, upper, lower);
    if (touch < end) return touch;
  }
  return to;
}

function searchTicks(
  { high, low }: TickSegment,
  from: number,
  to: number,
  upper: number,
  lower: number,
): number {
  let tick = from;
  while (tick < to && high[tick] < upper && low[tick] > lower) tick++;
  return tick;
}
