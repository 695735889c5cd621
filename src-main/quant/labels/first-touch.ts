import { type Address, onceForEach } from '../kernels/arena';
import compiled from '../kernels/first-touch.as.ts?wasm';
import { EXIT_QUOTES, LEVELS, type TickChunk } from '../ticks/segment';

/** The prices of one segment that barriers are tested on. */
export interface Track {
  high: Float64Array;
  low: Float64Array;
  /** The first tick in [from, to) whose high or low reaches a barrier; `to` if none does. */
  firstTouch(from: number, to: number, upper: number, lower: number): number;
}

interface Kernel {
  firstTouch(
    levels: Address,
    levelCount: number,
    high: Address,
    low: Address,
    from: number,
    to: number,
    upper: number,
    lower: number,
  ): number;
}

const linkedIn = onceForEach((arena) => ({
  kernel: arena.link<Kernel>(compiled),
  levelsOfSide: EXIT_QUOTES.map(() => arena.array(Uint32Array, LEVELS)),
}));

/** The tracks of a short, of no side and of a long, which differ only on quotes. They hold until the next are made. */
export function tracksIn({ segment, arena }: TickChunk, onQuotes: boolean): Track[] {
  const {
    kernel: { firstTouch },
    levelsOfSide,
  } = linkedIn(arena);
  return EXIT_QUOTES.map((quotes, at) => {
    const [high, low] = onQuotes ? quotes.map((name) => segment.extra[name]) : [segment.high, segment.low];
    const ranges = onQuotes ? segment.exitRanges[at] : segment.levels.map((level) => level.ranges);
    levelsOfSide[at].set(ranges.map(({ byteOffset }) => byteOffset));
    const [levelsAt, highAt, lowAt] = [levelsOfSide[at], high, low].map(({ byteOffset }) => byteOffset | 0);
    return {
      high,
      low,
      firstTouch: (from, to, upper, lower) =>
        firstTouch(levelsAt, LEVELS, highAt, lowAt, from, to, upper, lower),
    };
  });
}
