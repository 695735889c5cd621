import { type BlockSummaries, LEVEL_BITS, type SegmentOutline, type TickSegment } from './segment';

const FAN_OUT = 1 << LEVEL_BITS;

/** Fills in a segment's block summaries from its ticks. Sums run left to right, as an open bar's do. */
export function summarise(segment: TickSegment): SegmentOutline {
  const { firstTick, length, time, levels } = segment;
  summariseTicks(segment, levels[0]);
  for (let level = 1; level < levels.length; level++) summariseBlocks(levels[level - 1], levels[level]);
  const top = levels[levels.length - 1];
  return {
    firstTick,
    length,
    firstTime: time[0],
    lastTime: time[length - 1],
    high: Math.max(...top.high),
    low: Math.min(...top.low),
    volume: top.volume.reduce((sum, volume) => sum + volume),
    value: top.value.reduce((sum, value) => sum + value),
  };
}

function summariseTicks({ length, time, price, size, high, low }: TickSegment, blocks: BlockSummaries): void {
  for (let from = 0, block = 0; from < length; from += FAN_OUT, block++) {
    const to = Math.min(from + FAN_OUT, length);
    let highest = -Infinity;
    let lowest = Infinity;
    let volume = 0;
    let value = 0;
    for (let tick = from; tick < to; tick++) {
      if (high[tick] > highest) highest = high[tick];
      if (low[tick] < lowest) lowest = low[tick];
      volume += size[tick];
      value += price[tick] * size[tick];
    }
    blocks.high[block] = highest;
    blocks.low[block] = lowest;
    blocks.volume[block] = volume;
    blocks.value[block] = value;
    blocks.lastTime[block] = time[to - 1];
  }
}

function summariseBlocks(parts: BlockSummaries, blocks: BlockSummaries): void {
  blocks.high.fill(-Infinity);
  blocks.low.fill(Infinity);
  blocks.volume.fill(0);
  blocks.value.fill(0);
  for (let part = 0; part < parts.high.length; part++) {
    const block = part >> LEVEL_BITS;
    blocks.high[block] = Math.max(blocks.high[block], parts.high[part]);
    blocks.low[block] = Math.min(blocks.low[block], parts.low[part]);
    blocks.volume[block] += parts.volume[part];
    blocks.value[block] += parts.value[part];
    blocks.lastTime[block] = parts.lastTime[part];
  }
}
