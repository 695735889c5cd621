import type { Micros } from '#shared/time';
import { LEVEL_BITS, type TickSegment } from '../ticks/segment';

const SMALL = 1 << LEVEL_BITS;
const LARGE = SMALL * SMALL;

/**
 * The bar being built, for every bar type.
 *
 * Each sum is kept in three parts: the ticks of the current small block, the small blocks of the current large
 * one, and the large blocks before. A block's summary is then the very number that its ticks would have added,
 * so a bar is the same to the last bit however its ticks were cut into chunks.
 */
export interface OpenBar {
  ticks: number;
  lastTick: number;
  firstTime: Micros;
  lastTime: Micros;
  open: number;
  high: number;
  low: number;
  close: number;
  tickVolume: number;
  smallVolume: number;
  largeVolume: number;
  tickValue: number;
  smallValue: number;
  largeValue: number;
}

/** A bar is full when either sum reaches its limit. */
export interface Limits {
  volume: number;
  value: number;
}

export const NO_LIMITS: Limits = { volume: Infinity, value: Infinity };

export function emptyBar(): OpenBar {
  return {
    ticks: 0,
    lastTick: 0,
    firstTime: 0,
    lastTime: 0,
    open: 0,
    high: 0,
    low: 0,
    close: 0,
    tickVolume: 0,
    smallVolume: 0,
    largeVolume: 0,
    tickValue: 0,
    smallValue: 0,
    largeValue: 0,
  };
}

export function volumeOf(bar: OpenBar): number {
  return bar.largeVolume + (bar.smallVolume + bar.tickVolume);
}

export function valueOf(bar: OpenBar): number {
  return bar.largeValue + (bar.smallValue + bar.tickValue);
}

/**
 * Adds ticks of [from, to) to a bar, up to the one that fills it, and returns the place after the last one added.
 * A bar whose `ticks` is 0 starts afresh. Whole blocks that cannot fill the bar are added by their summaries.
 */
export function absorb(bar: OpenBar, segment: TickSegment, from: number, to: number, limits: Limits): number {
  if (from === to) return to;
  if (bar.ticks === 0) begin(bar, segment, from);
  let tick = from;
  do {
    if (tick % LARGE === 0) tick = addLargeBlocks(bar, segment, tick, to, limits);
    if (tick % SMALL === 0) {
      const before = tick;
      tick = addSmallBlocks(bar, segment, tick, Math.min(to, (tick | (LARGE - 1)) + 1), limits);
      if (tick > before && tick % LARGE === 0) continue;
    }
    tick = addTicks(bar, segment, tick, Math.min(to, (tick | (SMALL - 1)) + 1), limits);
  } while (tick < to && volumeOf(bar) < limits.volume && valueOf(bar) < limits.value);
  bar.ticks += tick - from;
  bar.lastTick = segment.firstTick + tick - 1;
  bar.lastTime = segment.time[tick - 1];
  bar.close = segment.price[tick - 1];
  return tick;
}

function begin(bar: OpenBar, segment: TickSegment, tick: number): void {
  bar.firstTime = segment.time[tick];
  bar.open = bar.high = bar.low = segment.open[tick];
  bar.tickVolume = bar.smallVolume = bar.largeVolume = 0;
  bar.tickValue = bar.smallValue = bar.largeValue = 0;
}

function addLargeBlocks(
  bar: OpenBar,
  segment: TickSegment,
  tick: number,
  to: number,
  limits: Limits,
): number {
  const blocks = segment.levels[1];
  let { high, low } = bar;
  let volume = volumeOf(bar);
  let value = valueOf(bar);
  for (; tick + LARGE <= to; tick += LARGE) {
    const block = tick >> (2 * LEVEL_BITS);
    if (volume + blocks.volume[block] >= limits.volume || value + blocks.value[block] >= limits.value) break;
    volume += blocks.volume[block];
    value += blocks.value[block];
    if (blocks.high[block] > high) high = blocks.high[block];
    if (blocks.low[block] < low) low = blocks.low[block];
  }
  bar.high = high;
  bar.low = low;
  bar.largeVolume = volume;
  bar.largeValue = value;
  bar.tickVolume = bar.smallVolume = bar.tickValue = bar.smallValue = 0;
  return tick;
}

function addSmallBlocks(
  bar: OpenBar,
  segment: TickSegment,
  tick: number,
  to: number,
  limits: Limits,
): number {
  const blocks = segment.levels[0];
  const { largeVolume, largeValue } = bar;
  let { high, low } = bar;
  let volume = bar.smallVolume + bar.tickVolume;
  let value = bar.smallValue + bar.tickValue;
  for (; tick + SMALL <= to; tick += SMALL) {
    const block = tick >> LEVEL_BITS;
    const nextVolume = volume + blocks.volume[block];
    const nextValue = value + blocks.value[block];
    if (largeVolume + nextVolume >= limits.volume || largeValue + nextValue >= limits.value) break;
    volume = nextVolume;
    value = nextValue;
    if (blocks.high[block] > high) high = blocks.high[block];
    if (blocks.low[block] < low) low = blocks.low[block];
  }
  bar.high = high;
  bar.low = low;
  bar.smallVolume = volume;
  bar.smallValue = value;
  bar.tickVolume = bar.tickValue = 0;
  return tick;
}

function addTicks(bar: OpenBar, segment: TickSegment, tick: number, to: number, limits: Limits): number {
  const { largeVolume, smallVolume, largeValue, smallValue } = bar;
  let { high, low, tickVolume: volume, tickValue: value } = bar;
  while (tick < to) {
    volume += segment.size[tick];
    value += segment.price[tick] * segment.size[tick];
    if (segment.high[tick] > high) high = segment.high[tick];
    if (segment.low[tick] < low) low = segment.low[tick];
    tick++;
    if (largeVolume + (smallVolume + volume) >= limits.volume) break;
    if (largeValue + (smallValue + value) >= limits.value) break;
  }
  bar.high = high;
  bar.low = low;
  bar.tickVolume = volume;
  bar.tickValue = value;
  return tick;
}
