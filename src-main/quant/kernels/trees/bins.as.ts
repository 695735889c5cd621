// Cuts a float32 column into bins of about equal numbers of rows.

import { BINS } from './histogram-layout';

function floatAt(array: usize, index: i32): f32 {
  return load<f32>(array + ((<usize>index) << 2));
}

/** The byte offset of a float's counter, for one byte of a key that orders as the floats do. */
function counterOf(bits: i32, shift: i32): usize {
  const key = bits ^ ((bits >> 31) | i32.MIN_VALUE);
  return (<usize>((key >>> shift) & 255)) << 2;
}

function sortByByte(source: usize, target: usize, bytes: usize, shift: i32, counters: usize): void {
  let next = target;
  for (let counter = counters; counter < counters + 1024; counter += 4) {
    const size = load<usize>(counter);
    store<usize>(counter, next);
    next += size;
  }
  for (let at = source; at < source + bytes; at += 4) {
    const bits = load<i32>(at);
    const counter = counters + inline.always(counterOf(bits, shift));
    const place = load<usize>(counter);
    store<i32>(place, bits);
    store<usize>(counter, place + 4);
  }
}

function tally(counters: usize, bits: i32, shift: i32): void {
  const counter = counters + inline.always(counterOf(bits, shift));
  store<usize>(counter, load<usize>(counter) + 4);
}

/** A radix sort. `spare` has room for the rows too, and `counters` for 1,024 integers. */
export function sort(column: usize, rows: i32, sorted: usize, spare: usize, counters: usize): void {
  const bytes = (<usize>rows) << 2;
  memory.fill(counters, 0, 4096);
  for (let at = column; at < column + bytes; at += 4) {
    const bits = load<i32>(at);
    inline.always(tally(counters, bits, 0));
    inline.always(tally(counters + 1024, bits, 8));
    inline.always(tally(counters + 2048, bits, 16));
    inline.always(tally(counters + 3072, bits, 24));
  }
  sortByByte(column, spare, bytes, 0, counters);
  sortByByte(spare, sorted, bytes, 8, counters + 1024);
  sortByByte(sorted, spare, bytes, 16, counters + 2048);
  sortByByte(spare, sorted, bytes, 24, counters + 3072);
}

/** The end of the run of equal values that starts at `begin`. */
function runEnd(sorted: usize, begin: i32, rows: i32): i32 {
  let end = begin + 1;
  while (end < rows && floatAt(sorted, end) === floatAt(sorted, begin)) end++;
  return end;
}

/** A float32 that is at least `low` and less than `high`, halfway where there is room. */
function between(low: f32, high: f32): f32 {
  const middle = <f32>((<f64>low + <f64>high) / 2);
  return middle < high ? middle : low;
}

/**
 * Writes each bin's highest value; the last bin's, and those of unused bins, are infinite.
 * A frequent value has a bin to itself, as has every value if there are few enough.
 */
export function chooseThresholds(sorted: usize, rows: i32, thresholds: usize): void {
  const frequent = rows / BINS + 2;
  let values = 0;
  let frequentValues = 0;
  let otherRows = 0;
  for (let begin = 0; begin < rows; values++) {
    const end = inline.always(runEnd(sorted, begin, rows));
    if (end - begin >= frequent) frequentValues++;
    else otherRows += end - begin;
    begin = end;
  }

  let bin = 0;
  let filled = 0;
  let share = 0;
  for (let begin = 0; begin < rows && bin < BINS - 1; values--) {
    const end = inline.always(runEnd(sorted, begin, rows));
    const isFrequent = end - begin >= frequent;
    if (filled > 0 && (filled >= share || isFrequent || values < BINS - bin)) {
      store<f32>(thresholds + 4 * bin++, between(floatAt(sorted, begin - 1), floatAt(sorted, begin)));
      filled = 0;
    }
    if (filled === 0) share = isFrequent ? 0 : otherRows / max(1, BINS - bin - frequentValues);
    filled += end - begin;
    if (isFrequent) frequentValues--;
    else otherRows -= end - begin;
    begin = end;
  }
  for (; bin < BINS; bin++) store<f32>(thresholds + 4 * bin, Infinity);
}

/** How many of 16 thresholds are below a value, which fills its vector. */
function countBelow(value: v128, first: v128, second: v128, third: v128, fourth: v128): usize {
  const front = i16x8.narrow_i32x4_s(f32x4.lt(first, value), f32x4.lt(second, value));
  const back = i16x8.narrow_i32x4_s(f32x4.lt(third, value), f32x4.lt(fourth, value));
  return popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(front, back)));
}

/** The last threshold of each of four runs of 16. */
function lastOfRuns(runs: usize): v128 {
  return f32x4(load<f32>(runs, 60), load<f32>(runs, 124), load<f32>(runs, 188), load<f32>(runs, 252));
}

/** Writes each row's bin both to the feature's own column and to its place in the rows of its group. */
export function assignBins(
  column: usize,
  rows: usize,
  thresholds: usize,
  bins: usize,
  grouped: usize,
  stride: usize,
): void {
  const first = lastOfRuns(thresholds);
  const second = lastOfRuns(thresholds + 256);
  const third = lastOfRuns(thresholds + 512);
  const fourth = lastOfRuns(thresholds + 768);
  for (let row: usize = 0; row < rows; row++) {
    const value = v128.load32_splat(column + 4 * row);
    const runStart = 16 * inline.always(countBelow(value, first, second, third, fourth));
    const run = thresholds + 4 * runStart;
    const withinRun = inline.always(
      countBelow(value, v128.load(run), v128.load(run, 16), v128.load(run, 32), v128.load(run, 48)),
    );
    store<u8>(bins + row, runStart + withinRun);
    store<u8>(grouped + row * stride, runStart + withinRun);
  }
}
