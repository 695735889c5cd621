import { type Address, onceForEach } from '../kernels/arena';
import compiled from '../kernels/first-touch.as.ts?wasm';
import { LEVELS, type TickChunk } from '../ticks/segment';

/** The first tick in [from, to) that reaches either price; `to` if none does. */
export type FirstTouch = (from: number, to: number, upper: number, lower: number) => number;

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
  levels: arena.array(Uint32Array, LEVELS),
}));

/** The search of one chunk's segment. It holds until the next is made. */
export function firstTouchIn({ segment, arena }: TickChunk): FirstTouch {
  const {
    kernel: { firstTouch },
    levels,
  } = linkedIn(arena);
  levels.set(segment.levels.map(({ ranges }) => ranges.byteOffset));
  const [levelsAt, highAt, lowAt] = [levels, segment.high, segment.low].map(
    ({ byteOffset }) => byteOffset | 0,
  );
  return (from, to, upper, lower) => firstTouch(levelsAt, LEVELS, highAt, lowAt, from, to, upper, lower);
}
