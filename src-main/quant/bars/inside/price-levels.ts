import { type Address, scratchArena } from '../../kernels/arena';
import compiled from '../../kernels/price-levels.as.ts?wasm';

/**
 * The distinct prices of some ticks, rising, as three figures each: the price, its ticks, and the sum of their ranks
 * in time. A long bar has far fewer of them than ticks, so its order statistics are exact in little memory.
 */
export type PriceLevels = Float64Array;
export const LEVEL_FIGURES = 3;
export const TICKS = 1;
export const RANK_SUM = 2;

interface Kernel {
  rankTimes(prices: Address, times: Address, count: number, first: number, pairs: Address): number;
  sortByPrice(pairs: Address, spare: Address, count: number, buckets: Address): void;
  tally(pairs: Address, count: number, levels: Address): number;
}

interface Room extends Record<'prices' | 'times' | 'pairs' | 'spare' | 'levels', Float64Array> {
  kernel: Kernel;
  buckets: Uint32Array;
}

let room: Room | undefined;

function roomFor(ticks: number): Room {
  if (room && room.prices.length >= ticks) return room;
  const arena = scratchArena();
  const capacity = 2 ** Math.ceil(Math.log2(ticks));
  room = {
    kernel: room?.kernel ?? arena.link<Kernel>(compiled),
    prices: arena.array(Float64Array, capacity),
    times: arena.array(Float64Array, capacity),
    pairs: arena.array(Float64Array, 2 * capacity),
    spare: arena.array(Float64Array, 2 * capacity),
    buckets: arena.array(Uint32Array, 2 * capacity),
    levels: arena.array(Float64Array, LEVEL_FIGURES * capacity),
  };
  return room;
}

/**
 * The levels of one or more ticks, valid until the next call. Their ranks count from `firstRank`. `timeTies` is
 * Σ (t³ − t) over the groups of t ticks at one time.
 */
export function levelsOf(
  price: Float64Array,
  time: Float64Array,
  firstRank: number,
): { levels: PriceLevels; timeTies: number } {
  const count = price.length;
  const { kernel, prices, times, pairs, spare, buckets, levels } = roomFor(count);
  prices.set(price);
  times.set(time);
  const timeTies = kernel.rankTimes(prices.byteOffset, times.byteOffset, count, firstRank, pairs.byteOffset);
  kernel.sortByPrice(pairs.byteOffset, spare.byteOffset, count, buckets.byteOffset);
  const distinct = kernel.tally(pairs.byteOffset, count, levels.byteOffset);
  return { levels: levels.subarray(0, LEVEL_FIGURES * distinct), timeTies };
}

export function mergeLevels(first: PriceLevels, second: PriceLevels): PriceLevels {
  const merged = new Float64Array(first.length + second.length);
  let at = 0;
  for (
    let inFirst = 0, inSecond = 0;
    inFirst < first.length || inSecond < second.length;
    at += LEVEL_FIGURES
  ) {
    const price = Math.min(first[inFirst] ?? Infinity, second[inSecond] ?? Infinity);
    merged[at] = price;
    if (first[inFirst] === price) inFirst = addLevel(merged, at, first, inFirst);
    if (second[inSecond] === price) inSecond = addLevel(merged, at, second, inSecond);
  }
  return merged.subarray(0, at);
}

/** Returns the place of the source's next level. */
function addLevel(target: PriceLevels, at: number, source: PriceLevels, from: number): number {
  target[at + TICKS] += source[from + TICKS];
  target[at + RANK_SUM] += source[from + RANK_SUM];
  return from + LEVEL_FIGURES;
}
