// Statistics over a sliding window, by the block method of van Herk (1992). The series is cut into blocks of the
// window's length, so a window is the tail of one block and the head of the next. Nothing is ever taken out of a
// sum: errors do not build up, and a missing value is forgotten once it has left the window.
//
// What is summed is each value's offset from the block's first. That anchor lies in every window that ends in the
// block, so the level of the series costs no accuracy, and a constant window sums to exactly 0.

// The memory is four float64, then a pair for each place in the block. Places already passed hold their value;
// the others hold the sum of offsets, and of squares, over the previous block's later places.
const BYTES_LEFT = 0;
const ANCHOR = 8;
const HEAD_SUM = 16;
const HEAD_SQUARES = 24;
const BLOCK = 32;

const MEAN = 0;
const DEVIATION = 1;
const Z_SCORE = 2;
const SUM = 3;

/** Values this close differ only by rounding, as do the volumes of volume bars, and count as constant. */
const ROUNDING = 1e-12;

function sumTails(block: usize, blockEnd: usize, anchor: f64): void {
  let sum: f64 = 0;
  let squares: f64 = 0;
  for (let pair = blockEnd - 16; pair >= block; pair -= 16) {
    const offset = load<f64>(pair) - anchor;
    store<f64>(pair, sum);
    store<f64>(pair, squares, 8);
    sum += offset;
    squares += offset * offset;
  }
}

function slide(
  statistic: i32,
  memory: usize,
  length: usize,
  output: usize,
  bytes: usize,
  series: usize,
): void {
  const share = 1 / <f64>length;
  const block = memory + BLOCK;
  const blockEnd = block + 16 * length;
  let pair = blockEnd - <usize>load<f64>(memory, BYTES_LEFT);
  let anchor = load<f64>(memory, ANCHOR);
  let headSum = load<f64>(memory, HEAD_SUM);
  let headSquares = load<f64>(memory, HEAD_SQUARES);
  for (let at: usize = 0; at < bytes; at += 8, pair += 16) {
    const value = load<f64>(series + at);
    if (pair === blockEnd) {
      pair = block;
      anchor = value;
      headSum = headSquares = 0;
      sumTails(block, blockEnd, anchor);
    }
    const offset = value - anchor;
    headSum += offset;
    const offsets = headSum + load<f64>(pair);
    const meanOffset = offsets * share;
    store<f64>(pair, value);
    if (statistic === MEAN || statistic === SUM) {
      store<f64>(output + at, statistic === MEAN ? anchor + meanOffset : anchor * <f64>length + offsets);
      continue;
    }
    headSquares += offset * offset;
    const deviation = sqrt((headSquares + load<f64>(pair, 8)) * share - meanOffset * meanOffset);
    const zScore = deviation <= ROUNDING * abs(anchor) ? 0 : (offset - meanOffset) / deviation;
    store<f64>(output + at, statistic === DEVIATION ? deviation : zScore);
  }
  store<f64>(memory, <f64>(blockEnd - pair), BYTES_LEFT);
  store<f64>(memory, anchor, ANCHOR);
  store<f64>(memory, headSum, HEAD_SUM);
  store<f64>(memory, headSquares, HEAD_SQUARES);
}

export function windowMean(memory: usize, length: usize, output: usize, bytes: usize, series: usize): void {
  inline.always(slide(MEAN, memory, length, output, bytes, series));
}

/** Divides by n. */
export function windowDeviation(
  memory: usize,
  length: usize,
  output: usize,
  bytes: usize,
  series: usize,
): void {
  inline.always(slide(DEVIATION, memory, length, output, bytes, series));
}

export function windowZScore(memory: usize, length: usize, output: usize, bytes: usize, series: usize): void {
  inline.always(slide(Z_SCORE, memory, length, output, bytes, series));
}

export function windowSum(memory: usize, length: usize, output: usize, bytes: usize, series: usize): void {
  inline.always(slide(SUM, memory, length, output, bytes, series));
}
