// Order statistics of a sliding window. Its values are kept sorted: each bar finds two places by bisection and moves
// the values between them, which is quicker than a tree for windows of up to several thousand.

// The memory is two float64, the window as a ring, and the window in order. A missing value empties both.
const COUNT = 0;
const OLDEST = 8;
const RING = 16;

/** How many of the `count` sorted values, at least one, are below `value`, or with `orEqual` not above it. */
function countBelow(sorted: usize, count: usize, value: f64, orEqual: bool): usize {
  let low: usize = 0;
  for (let left = count; left > 1; left -= left >> 1) {
    const middle = load<f64>(sorted + 8 * (low + (left >> 1)));
    low += (left >> 1) * <usize>(orEqual ? middle <= value : middle < value);
  }
  const last = load<f64>(sorted + 8 * low);
  return low + <usize>(orEqual ? last <= value : last < value);
}

/** Overwrites the place `from` and leaves `value` at `to`. */
function moveBetween(from: usize, to: usize, value: f64): void {
  let hole = from;
  for (; hole + 8 < to; hole += 16) v128.store(hole, v128.load(hole, 8));
  for (; hole > to + 8; hole -= 16) v128.store(hole - 8, v128.load(hole - 16));
  store<f64>(hole, load<f64>(to));
  store<f64>(to, value);
}

/** Takes in the next value, and tells whether the window is full. */
function admit(memory: usize, length: usize, value: f64): bool {
  const count = <usize>load<f64>(memory, COUNT);
  store<f64>(memory, isNaN(value) ? 0 : <f64>min(count + 1, length), COUNT);
  if (isNaN(value)) return false;
  const sorted = memory + RING + 8 * length;
  const oldest = <usize>load<f64>(memory, OLDEST);
  const slot = memory + RING + 8 * oldest;
  const from = count < length ? count : inline.always(countBelow(sorted, count, load<f64>(slot), false));
  const below: usize = count === 0 ? 0 : inline.always(countBelow(sorted, count, value, false));
  inline.always(moveBetween(sorted + 8 * from, sorted + 8 * (below - <usize>(below > from)), value));
  store<f64>(slot, value);
  store<f64>(memory, oldest + 1 === length ? 0 : <f64>(oldest + 1), OLDEST);
  return count + 1 >= length;
}

/** Interpolates linearly between neighbours. */
export function windowQuantile(
  memory: usize,
  length: usize,
  output: usize,
  bytes: usize,
  series: usize,
  share: f64,
): void {
  const position = share * <f64>(length - 1);
  const fraction = position - floor(position);
  const lower = memory + RING + 8 * (length + <usize>position);
  const upper = fraction > 0 ? lower + 8 : lower;
  for (let at: usize = 0; at < bytes; at += 8) {
    const isFull = admit(memory, length, load<f64>(series + at));
    const quantile = load<f64>(lower) + fraction * (load<f64>(upper) - load<f64>(lower));
    store<f64>(output + at, isFull ? quantile : NaN);
  }
}

/** The newest value's rank over the length. Ties share their mean rank. */
export function windowRank(memory: usize, length: usize, output: usize, bytes: usize, series: usize): void {
  const sorted = memory + RING + 8 * length;
  for (let at: usize = 0; at < bytes; at += 8) {
    const value = load<f64>(series + at);
    const isFull = admit(memory, length, value);
    const below = inline.always(countBelow(sorted, length, value, false));
    const notAbove = inline.always(countBelow(sorted, length, value, true));
    store<f64>(output + at, isFull ? <f64>(below + notAbove + 1) / <f64>(2 * length) : NaN);
  }
}
