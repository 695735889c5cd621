// Adds runs of ticks to totals, whole blocks by their summaries. `addRun` has no branch on the data, so the processor
// can wait for several far-apart blocks at once.

// The totals are four pairs of float64: volume and value in the three parts of a running sum, then high and −low.
const TICK_SUMS = 0;
const SMALL_SUMS = 16;
const LARGE_SUMS = 32;
const EXTREMES = 48;

// After them come the addresses of a segment's arrays, as uint32: four columns, then each level's sums and ranges.
const PRICE = 64;
const SIZE = 68;
const HIGH = 72;
const LOW = 76;
const LEVELS = 80;

const PAIR_BYTES = 16;
const SMALL_BITS = 4;
const LARGE_BITS = 8;
const SMALL_BLOCK = 1 << SMALL_BITS;
const LARGE_BLOCK = 1 << LARGE_BITS;
const FAN_OUT = 16;

function sumsOf(totals: usize, level: i32): usize {
  return load<u32>(totals + 8 * level, LEVELS);
}

function rangesOf(totals: usize, level: i32): usize {
  return load<u32>(totals + 8 * level, LEVELS + 4);
}

/** With the low negated, one maximum serves for both. */
function widened(extremes: v128, highAndLow: v128): v128 {
  return f64x2.pmax(extremes, f64x2.mul(highAndLow, f64x2(1, -1)));
}

function addTicks(totals: usize, from: i32, to: i32): void {
  const price = load<u32>(totals, PRICE);
  const size = load<u32>(totals, SIZE);
  const high = load<u32>(totals, HIGH);
  const low = load<u32>(totals, LOW);
  let sums = v128.load(totals, TICK_SUMS);
  let extremes = v128.load(totals, EXTREMES);
  for (let at: usize = from << 3; at < <usize>(to << 3); at += 8) {
    const oneAndPrice = v128.load64_lane(price + at, f64x2(1, 1), 1);
    sums = f64x2.add(sums, f64x2.mul(oneAndPrice, v128.load64_splat(size + at)));
    extremes = widened(extremes, v128.load64_lane(low + at, v128.load64_splat(high + at), 1));
  }
  v128.store(totals, sums, TICK_SUMS);
  v128.store(totals, extremes, EXTREMES);
}

/** The run starts on an edge of these blocks, so the part of the sums below theirs is complete, and is folded in. */
function addBlocks(totals: usize, part: usize, level: i32, from: i32, to: i32): void {
  const blockSums = sumsOf(totals, level);
  const ranges = rangesOf(totals, level);
  const below = totals + part - PAIR_BYTES;
  let sums = f64x2.add(v128.load(totals + part), v128.load(below));
  let extremes = v128.load(totals, EXTREMES);
  for (let at: usize = from * PAIR_BYTES; at < <usize>(to * PAIR_BYTES); at += PAIR_BYTES) {
    sums = f64x2.add(sums, v128.load(blockSums + at));
    extremes = widened(extremes, v128.load(ranges + at));
  }
  v128.store(below, f64x2(0, 0));
  v128.store(totals + part, sums);
  v128.store(totals, extremes, EXTREMES);
}

export function addRun(totals: usize, from: i32, to: i32): void {
  const firstSmall = (((from - 1) >> SMALL_BITS) + 1) << SMALL_BITS;
  const firstLarge = (((from - 1) >> LARGE_BITS) + 1) << LARGE_BITS;
  let tick = min(firstSmall, to);
  addTicks(totals, from, tick);
  if (firstLarge < to) {
    addBlocks(totals, SMALL_SUMS, 0, tick >> SMALL_BITS, firstLarge >> SMALL_BITS);
    addBlocks(totals, LARGE_SUMS, 1, firstLarge >> LARGE_BITS, to >> LARGE_BITS);
    tick = (to >> LARGE_BITS) << LARGE_BITS;
  }
  if (firstSmall < to) {
    addBlocks(totals, SMALL_SUMS, 0, tick >> SMALL_BITS, to >> SMALL_BITS);
    addTicks(totals, (to >> SMALL_BITS) << SMALL_BITS, to);
  }
}

/** Makes a level's summaries from the `count` ticks or blocks below it, by the very loops that add up a bar. */
export function summariseLevel(totals: usize, level: i32, count: i32): void {
  for (let from = 0, at: usize = 0; from < count; from += FAN_OUT, at += PAIR_BYTES) {
    v128.store(totals, f64x2(0, 0), TICK_SUMS);
    v128.store(totals, f64x2(0, 0), SMALL_SUMS);
    v128.store(totals, f64x2.splat(-Infinity), EXTREMES);
    const to = min(from + FAN_OUT, count);
    if (level === 0) addTicks(totals, from, to);
    else addBlocks(totals, SMALL_SUMS, level - 1, from, to);
    v128.store(sumsOf(totals, level) + at, v128.load(totals + (level === 0 ? TICK_SUMS : SMALL_SUMS)));
    v128.store(rangesOf(totals, level) + at, f64x2.mul(v128.load(totals, EXTREMES), f64x2(1, -1)));
  }
}

/** Reads values that are about to be needed, so that the waits for them overlap. */
function prefetch(totals: usize, tick: i32): void {
  load<u8>(load<u32>(totals, PRICE) + (tick << 3));
  load<u8>(load<u32>(totals, SIZE) + (tick << 3));
}

/**
 * Adds volume, or value, up to the tick that brings the sum to the limit, but at least one, and returns the place
 * after the last tick added. The sum's parts are the first of each pair in the totals.
 */
export function addUpTo(totals: usize, isValue: bool, from: i32, to: i32, limit: f64): i32 {
  const price = load<u32>(totals, PRICE);
  const size = load<u32>(totals, SIZE);
  const smallSums = sumsOf(totals, 0) + (isValue ? 8 : 0);
  const largeSums = sumsOf(totals, 1) + (isValue ? 8 : 0);
  let ticks = load<f64>(totals, TICK_SUMS);
  let small = load<f64>(totals, SMALL_SUMS);
  let large = load<f64>(totals, LARGE_SUMS);
  let tick = from;
  do {
    if ((tick & (SMALL_BLOCK - 1)) === 0) {
      small += ticks;
      ticks = 0;
      if ((tick & (LARGE_BLOCK - 1)) === 0) {
        large += small;
        small = 0;
        for (; tick + LARGE_BLOCK <= to; tick += LARGE_BLOCK) {
          const next = large + load<f64>(largeSums + (tick >> LARGE_BITS) * PAIR_BYTES);
          if (next >= limit) break;
          large = next;
        }
      }
      const largeEnd = (tick | (LARGE_BLOCK - 1)) + 1;
      for (const end = min(to, largeEnd); tick + SMALL_BLOCK <= end; tick += SMALL_BLOCK) {
        const next = small + load<f64>(smallSums + (tick >> SMALL_BITS) * PAIR_BYTES);
        if (large + next >= limit) break;
        small = next;
      }
      if (tick === largeEnd) continue;
      prefetch(totals, min(to, tick + SMALL_BLOCK) - 1);
    }
    for (const end = min(to, (tick | (SMALL_BLOCK - 1)) + 1); tick < end;) {
      ticks += load<f64>(size + (tick << 3)) * (isValue ? load<f64>(price + (tick << 3)) : 1);
      tick++;
      if (large + (small + ticks) >= limit) break;
    }
  } while (tick < to && large + (small + ticks) < limit);
  store<f64>(totals, ticks, TICK_SUMS);
  store<f64>(totals, small, SMALL_SUMS);
  store<f64>(totals, large, LARGE_SUMS);
  return tick;
}
