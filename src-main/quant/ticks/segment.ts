import type { Micros } from '#shared/time';
import type { Arena } from '../kernels/arena';

/** Blocks hold 16, 256, 4,096 and 65,536 ticks: each level's block is 16 of the level below. */
export const LEVELS = 4;
export const LEVEL_BITS = 4;

/** The two finest levels, which sums follow. */
export const SMALL_BITS = LEVEL_BITS;
export const LARGE_BITS = 2 * LEVEL_BITS;
export const SMALL_BLOCK = 1 << SMALL_BITS;
export const LARGE_BLOCK = 1 << LARGE_BITS;

/** Ticks in every segment but the last. It must be a whole number of large blocks. */
export const SEGMENT_TICKS = 2 ** 18;

/**
 * The blocks of one level. A segment's last block may be short. Figures that are read together lie in pairs, and
 * apart from the others, so that a search reads as little memory as it can.
 */
export interface BlockSummaries {
  /** For each block, its volume and then its value: the sum of traded price × size. */
  sums: Float64Array;
  /** For each block, its high and then its low. */
  ranges: Float64Array;
  lastTime: Float64Array;
}

const FIGURES_A_BLOCK = 5;

/**
 * A run of ticks in time order, with the summaries of its blocks. A trade, a quote and a candle are each one
 * tick: `price` is the trade's price, the chosen side of the quote, or the close.
 */
export interface TickSegment {
  /** The number of its first tick among all of the instrument's. */
  firstTick: number;
  length: number;
  /** When each tick became known. */
  time: Float64Array;
  price: Float64Array;
  size: Float64Array;
  /** A candle's own; for trades and quotes these three are `price` itself. */
  open: Float64Array;
  high: Float64Array;
  low: Float64Array;
  /** When a candle began; otherwise `time` itself. */
  openTime: Float64Array;
  /** The price really traded, where `price` is adjusted for rolls; otherwise `price` itself. */
  tradedPrice: Float64Array;
  /** The aggressor: 1 for a buy, −1 for a sale, 0 if unknown. */
  side: Int8Array;
  /** The columns of `SegmentShape.extra` by name, such as `bid` and `ask`. */
  extra: Record<string, Float64Array>;
  levels: BlockSummaries[];
  /** For quotes: each level's `ranges` again, for each entry of `EXIT_QUOTES`. Otherwise empty. */
  exitRanges: Float64Array[][];
}

/** The quotes whose highs and whose lows end a trade: for a short, for either, and for a long. */
export const EXIT_QUOTES = [
  ['ask', 'ask'],
  ['bid', 'ask'],
  ['bid', 'bid'],
] as const;

function exitQuotesOf({ extra }: SegmentShape): readonly unknown[] {
  return extra.includes('bid') && extra.includes('ask') ? EXIT_QUOTES : [];
}

/** The ticks [from, to) of a segment: what each `advance` is fed. */
export interface TickChunk {
  segment: TickSegment;
  /** The memory that the segment lies in, so that kernels can read it without a copy. */
  arena: Arena;
  from: number;
  to: number;
}

export interface SegmentShape {
  length: number;
  /** The columns besides time, price, size and side. Candles name `open`, `high` and `low` here. */
  extra: readonly string[];
}

/** What is known of a segment without loading it. */
export interface SegmentOutline {
  firstTick: number;
  length: number;
  firstTime: Micros;
  lastTime: Micros;
  high: number;
  low: number;
  volume: number;
  value: number;
}

function blockCounts(length: number): number[] {
  return Array.from({ length: LEVELS }, (_, level) => Math.ceil(length / 2 ** ((level + 1) * LEVEL_BITS)));
}

export function segmentBytes(shape: SegmentShape): number {
  const { length, extra } = shape;
  const figures = FIGURES_A_BLOCK + 2 * exitQuotesOf(shape).length;
  const blocks = blockCounts(length).reduce((sum, count) => sum + count);
  return ((3 + extra.length) * length + figures * blocks) * Float64Array.BYTES_PER_ELEMENT + length;
}

/** Lays a segment over one buffer, so that it is stored and loaded in a single piece. */
export function viewSegment(
  buffer: ArrayBufferLike,
  shape: SegmentShape,
  firstTick: number,
  offset = 0,
): TickSegment {
  const { length } = shape;
  function column(count: number): Float64Array {
    const view = new Float64Array(buffer, offset, count);
    offset += view.byteLength;
    return view;
  }
  const time = column(length);
  const price = column(length);
  const size = column(length);
  const extra = Object.fromEntries(shape.extra.map((name) => [name, column(length)]));
  const levels = blockCounts(length).map((count) => ({
    sums: column(2 * count),
    ranges: column(2 * count),
    lastTime: column(count),
  }));
  const exitRanges = exitQuotesOf(shape).map(() => blockCounts(length).map((count) => column(2 * count)));
  const { open = price, high = price, low = price, openTime = time, tradedPrice = price } = extra;
  const side = new Int8Array(buffer, offset, length);
  return {
    firstTick,
    length,
    time,
    price,
    size,
    open,
    high,
    low,
    openTime,
    tradedPrice,
    side,
    extra,
    levels,
    exitRanges,
  };
}
