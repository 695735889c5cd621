// Adds a run of ticks to a bar's totals, whole blocks by their summaries. It has no branch on the data, so the
// processor can wait for several far-apart blocks at once.

// The totals are four pairs of float64: volume and value in the three parts of a running sum, then high and −low.
const TICK_SUMS = 0;
const SMALL_SUMS = 16;
const LARGE_SUMS = 32;
const EXTREMES = 48;

const SMALL_BITS = 4;
const LARGE_BITS = 8;
const FAN_OUT = 16;
/** A block's figures are two pairs: volume and value, then high and low. */
const BLOCK_BYTES = 32;

/** With the low negated, one maximum serves for both. */
function widened(extremes: v128, highAndLow: v128): v128 {
  return f64x2.pmax(extremes, f64x2.mul(highAndLow, f64x2(1, -1)));
}

function addTicks(
  totals: usize,
  price: usize,
  size: usize,
  high: usize,
  low: usize,
  from: i32,
  to: i32,
): void {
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
function addBlocks(totals: usize, part: usize, figures: usize, from: i32, to: i32): void {
  const below = totals + part - 16;
  let sums = f64x2.add(v128.load(totals + part), v128.load(below));
  let extremes = v128.load(totals, EXTREMES);
  for (let at = figures + from * BLOCK_BYTES; at < figures + to * BLOCK_BYTES; at += BLOCK_BYTES) {
    sums = f64x2.add(sums, v128.load(at));
    extremes = widened(extremes, v128.load(at, 16));
  }
  v128.store(below, f64x2(0, 0));
  v128.store(totals + part, sums);
  v128.store(totals, extremes, EXTREMES);
}

export function addRun(
  totals: usize,
  price: usize,
  size: usize,
  high: usize,
  low: usize,
  smallFigures: usize,
  largeFigures: usize,
  from: i32,
  to: i32,
): void {
  const firstSmall = (((from - 1) >> SMALL_BITS) + 1) << SMALL_BITS;
  const firstLarge = (((from - 1) >> LARGE_BITS) + 1) << LARGE_BITS;
  let tick = min(firstSmall, to);
  addTicks(totals, price, size, high, low, from, tick);
  if (firstLarge < to) {
    addBlocks(totals, SMALL_SUMS, smallFigures, tick >> SMALL_BITS, firstLarge >> SMALL_BITS);
    addBlocks(totals, LARGE_SUMS, largeFigures, firstLarge >> LARGE_BITS, to >> LARGE_BITS);
    tick = (to >> LARGE_BITS) << LARGE_BITS;
  }
  if (firstSmall < to) {
    addBlocks(totals, SMALL_SUMS, smallFigures, tick >> SMALL_BITS, to >> SMALL_BITS);
    addTicks(totals, price, size, high, low, (to >> SMALL_BITS) << SMALL_BITS, to);
  }
}

function clear(totals: usize): void {
  v128.store(totals, f64x2(0, 0), TICK_SUMS);
  v128.store(totals, f64x2(0, 0), SMALL_SUMS);
  v128.store(totals, f64x2.splat(-Infinity), EXTREMES);
}

function storeFigures(figures: usize, totals: usize, part: usize): void {
  v128.store(figures, v128.load(totals + part));
  v128.store(figures, f64x2.mul(v128.load(totals, EXTREMES), f64x2(1, -1)), 16);
}

/** Makes the figures of the small blocks, by the very loop that adds ticks to a bar. `totals` is scratch space. */
export function summariseTicks(
  totals: usize,
  price: usize,
  size: usize,
  high: usize,
  low: usize,
  count: i32,
  figures: usize,
): void {
  for (let from = 0; from < count; from += FAN_OUT, figures += BLOCK_BYTES) {
    clear(totals);
    addTicks(totals, price, size, high, low, from, min(from + FAN_OUT, count));
    storeFigures(figures, totals, TICK_SUMS);
  }
}

/** Makes the figures of a level from the `count` blocks of the level below. */
export function summariseBlocks(totals: usize, parts: usize, count: i32, figures: usize): void {
  for (let from = 0; from < count; from += FAN_OUT, figures += BLOCK_BYTES) {
    clear(totals);
    addBlocks(totals, SMALL_SUMS, parts, from, min(from + FAN_OUT, count));
    storeFigures(figures, totals, SMALL_SUMS);
  }
}
