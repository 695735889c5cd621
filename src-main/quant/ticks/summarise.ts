import {
  type BlockSummaries,
  FIGURES,
  HIGH,
  LEVEL_BITS,
  LOW,
  type SegmentOutline,
  type TickSegment,
  VALUE,
  VOLUME,
} from './segment';

const FAN_OUT = 1 << LEVEL_BITS;

/** Fills in a segment's block summaries from its ticks. Sums run left to right, as a `RunningSum` does. */
export function summarise(segment: TickSegment): SegmentOutline {
  const { firstTick, length, time, levels } = segment;
  const whole = { figures: new Float64Array(FIGURES), lastTime: new Float64Array(1) };
  summariseTicks(segment, levels[0]);
  levels.forEach((parts, level) => summariseBlocks(parts, levels[level + 1] ?? whole));
  const { [VOLUME]: volume, [VALUE]: value, [HIGH]: high, [LOW]: low } = whole.figures;
  return { firstTick, length, firstTime: time[0], lastTime: time[length - 1], high, low, volume, value };
}

function summariseTicks(
  { length, time, tradedPrice, size, high, low }: TickSegment,
  { figures, lastTime }: BlockSummaries,
): void {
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
      value += tradedPrice[tick] * size[tick];
    }
    figures[block * FIGURES + VOLUME] = volume;
    figures[block * FIGURES + VALUE] = value;
    figures[block * FIGURES + HIGH] = highest;
    figures[block * FIGURES + LOW] = lowest;
    lastTime[block] = time[to - 1];
  }
}

function summariseBlocks(parts: BlockSummaries, { figures, lastTime }: BlockSummaries): void {
  for (let part = 0; part < parts.lastTime.length; part++) {
    const block = part >> LEVEL_BITS;
    const from = part * FIGURES;
    const to = block * FIGURES;
    const isFirst = part % FAN_OUT === 0;
    figures[to + VOLUME] = (isFirst ? 0 : figures[to + VOLUME]) + parts.figures[from + VOLUME];
    figures[to + VALUE] = (isFirst ? 0 : figures[to + VALUE]) + parts.figures[from + VALUE];
    figures[to + HIGH] = Math.max(isFirst ? -Infinity : figures[to + HIGH], parts.figures[from + HIGH]);
    figures[to + LOW] = Math.min(isFirst ? Infinity : figures[to + LOW], parts.figures[from + LOW]);
    lastTime[block] = parts.lastTime[part];
  }
}
