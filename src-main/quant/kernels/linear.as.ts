// Linear algebra on float32 columns that are `stride` bytes apart. Row counts are multiples of 16.

import { exponential, sumOfLanes } from './lanes.as';

function loadPair(at: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(at));
}

function sumOfPair(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** Writes two float64: the weighted sums of the values less `origin`, and of their squares. */
export function moments(column: usize, weights: usize, rows: usize, origin: f64, target: usize): void {
  const origins = f64x2.splat(origin);
  let sum = f64x2.splat(0);
  let squares = sum;
  for (let at: usize = 0; at < 4 * rows; at += 16) {
    const front = f64x2.sub(loadPair(column + at), origins);
    const back = f64x2.sub(loadPair(column + at + 8), origins);
    const weightedFront = f64x2.mul(front, loadPair(weights + at));
    const weightedBack = f64x2.mul(back, loadPair(weights + at + 8));
    sum = f64x2.add(sum, f64x2.add(weightedFront, weightedBack));
    squares = f64x2.add(squares, f64x2.add(f64x2.mul(weightedFront, front), f64x2.mul(weightedBack, back)));
  }
  store<f64>(target, sumOfPair(sum));
  store<f64>(target, sumOfPair(squares), 8);
}

/** In place. Results are bounded, so that a wild value among the watched rows cannot overflow a score. */
export function standardise(column: usize, rows: usize, mean: f64, scale: f64): void {
  const means = f64x2.splat(mean);
  const scales = f64x2.splat(scale);
  const highest = f32x4.splat(1e15);
  const lowest = f32x4.neg(highest);
  for (const end = column + 4 * rows; column < end; column += 16) {
    const front = f32x4.demote_f64x2_zero(f64x2.mul(f64x2.sub(loadPair(column), means), scales));
    const back = f32x4.demote_f64x2_zero(f64x2.mul(f64x2.sub(loadPair(column + 8), means), scales));
    v128.store(column, f32x4.pmin(f32x4.pmax(v128.shuffle<f64>(front, back, 0, 2), lowest), highest));
  }
}

function weighted(at: usize, factor: v128): v128 {
  return f32x4.mul(v128.load(at), factor);
}

/** Adds to `scores` the columns times their float32 coefficients. */
export function addProducts(
  columns: usize,
  stride: usize,
  count: i32,
  rows: usize,
  coefficients: usize,
  scores: usize,
): void {
  for (; count >= 4; count -= 4, columns += 4 * stride, coefficients += 16) {
    const first = v128.load32_splat(coefficients);
    const second = v128.load32_splat(coefficients, 4);
    const third = v128.load32_splat(coefficients, 8);
    const fourth = v128.load32_splat(coefficients, 12);
    for (let at = columns, score = scores; score < scores + 4 * rows; at += 16, score += 16) {
      const front = f32x4.add(weighted(at, first), weighted(at + stride, second));
      const back = f32x4.add(weighted(at + 2 * stride, third), weighted(at + 3 * stride, fourth));
      v128.store(score, f32x4.add(v128.load(score), f32x4.add(front, back)));
    }
  }
  for (; count > 0; count--, columns += stride, coefficients += 4) {
    const coefficient = v128.load32_splat(coefficients);
    for (let at: usize = 0; at < 4 * rows; at += 16) {
      v128.store(scores + at, f32x4.add(v128.load(scores + at), weighted(columns + at, coefficient)));
    }
  }
}

/** Writes, as float64, the dot product of each column with `vector`. */
export function dotProducts(
  columns: usize,
  stride: usize,
  count: i32,
  rows: usize,
  vector: usize,
  target: usize,
): void {
  for (; count > 0; count--, columns += stride, target += 8) {
    let front = f32x4.splat(0);
    let back = front;
    for (let at = columns, other = vector; other < vector + 4 * rows; at += 64, other += 64) {
      const first = f32x4.mul(v128.load(at), v128.load(other));
      const second = f32x4.mul(v128.load(at, 16), v128.load(other, 16));
      const third = f32x4.mul(v128.load(at, 32), v128.load(other, 32));
      const fourth = f32x4.mul(v128.load(at, 48), v128.load(other, 48));
      front = f32x4.add(front, f32x4.add(first, second));
      back = f32x4.add(back, f32x4.add(third, fourth));
    }
    store<f64>(target, inline.always(sumOfLanes(f32x4.add(front, back))));
  }
}

export function sum(values: usize, rows: usize): f64 {
  let pair = f64x2.splat(0);
  for (const end = values + 4 * rows; values < end; values += 8) pair = f64x2.add(pair, loadPair(values));
  return sumOfPair(pair);
}

/** Copies `taken` evenly spread rows to float64, each times the root of its weight. */
export function sampleRows(column: usize, weights: usize, rows: usize, taken: usize, target: usize): void {
  const spacing = <f64>rows / <f64>taken;
  for (let index: usize = 0; index < taken; index += 2) {
    const at = 4 * <usize>(<f64>index * spacing);
    const roots = f64x2.promote_low_f32x4(f32x4.sqrt(v128.load64_zero(weights + at)));
    v128.store(target + 8 * index, f64x2.mul(loadPair(column + at), roots));
  }
}

/** The dot product of two float64 columns. */
export function preciseDot(left: usize, right: usize, rows: usize): f64 {
  let front = f64x2.splat(0);
  let back = front;
  for (const end = left + 8 * rows; left < end; left += 64, right += 64) {
    const first = f64x2.mul(v128.load(left), v128.load(right));
    const second = f64x2.mul(v128.load(left, 16), v128.load(right, 16));
    const third = f64x2.mul(v128.load(left, 32), v128.load(right, 32));
    const fourth = f64x2.mul(v128.load(left, 48), v128.load(right, 48));
    front = f64x2.add(front, f64x2.add(first, second));
    back = f64x2.add(back, f64x2.add(third, fourth));
  }
  return sumOfPair(f64x2.add(front, back));
}

/** The squared distance between two float64 columns. */
export function preciseDistance(left: usize, right: usize, rows: usize): f64 {
  let front = f64x2.splat(0);
  let back = front;
  for (const end = left + 8 * rows; left < end; left += 32, right += 32) {
    const first = f64x2.sub(v128.load(left), v128.load(right));
    const second = f64x2.sub(v128.load(left, 16), v128.load(right, 16));
    front = f64x2.add(front, f64x2.mul(first, first));
    back = f64x2.add(back, f64x2.mul(second, second));
  }
  return sumOfPair(f64x2.add(front, back));
}

/** Adds to one float64 column a multiple of another. */
export function addMultiple(target: usize, factor: f64, other: usize, rows: usize): void {
  const factors = f64x2.splat(factor);
  for (const end = target + 8 * rows; target < end; target += 64, other += 64) {
    v128.store(target, f64x2.add(v128.load(target), f64x2.mul(factors, v128.load(other))));
    v128.store(target, f64x2.add(v128.load(target, 16), f64x2.mul(factors, v128.load(other, 16))), 16);
    v128.store(target, f64x2.add(v128.load(target, 32), f64x2.mul(factors, v128.load(other, 32))), 32);
    v128.store(target, f64x2.add(v128.load(target, 48), f64x2.mul(factors, v128.load(other, 48))), 48);
  }
}

/**
 * Updates R, upper triangular and row by row, to that of the QR factorisation with these float64 columns' rows
 * added below it. Each Householder reflection empties one of the columns into R's diagonal.
 */
export function foldRows(triangle: usize, columns: usize, rows: usize, count: usize): void {
  for (let own: usize = 0; own < count; own++, triangle += 8 * count, columns += 8 * rows) {
    const below = preciseDot(columns, columns, rows);
    // What is left of a dependent column shrinks at each step, and would underflow.
    if (below < 1e-200) continue;
    const before = load<f64>(triangle + 8 * own);
    const after = -copysign(sqrt(before * before + below), before);
    const head = before - after;
    store<f64>(triangle + 8 * own, after);
    for (let other = own + 1, column = columns + 8 * rows; other < count; other++, column += 8 * rows) {
      const entry = triangle + 8 * other;
      const factor = (head * load<f64>(entry) + preciseDot(columns, column, rows)) / (after * head);
      store<f64>(entry, load<f64>(entry) + factor * head);
      addMultiple(column, factor, columns, rows);
    }
  }
}

/** Replaces each float32 x by e^(-rate × x), or by 0 if that is so small that its products would be subnormal. */
export function decay(values: usize, count: usize, rate: f32): void {
  for (const end = values + 4 * count; values < end; values += 16) {
    const power = f32x4.mul(v128.load(values), f32x4.splat(-rate));
    v128.store(values, v128.and(inline.always(exponential(power)), f32x4.gt(power, f32x4.splat(-25))));
  }
}
