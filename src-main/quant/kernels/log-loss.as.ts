// Weighted log loss and its derivatives by each row's scores. Every array is float32, apart from the int32
// classes. `begin` and `end` are byte offsets into a column, and columns are `stride` bytes apart.

import { exponential, logarithm, sumOfLanes } from './lanes.as';

/** A class that training never saw has probability 0. It is charged as 10^-15, so the loss stays finite. */
const UNSEEN_LOSS: f32 = 34.538776;

/** One column of scores: the log odds of class 1. */
export function binaryLoss(
  scores: usize,
  classes: usize,
  weights: usize,
  gradients: usize,
  hessians: usize,
  begin: usize,
  end: usize,
): f64 {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  let total: f64 = 0;
  let at = begin;
  do {
    const actual = v128.load(classes + at);
    const weight = v128.load(weights + at);
    // Flipping the sign for class 1 gives the log odds of the wrong class.
    const sign = i32x4.shl(actual, 31);
    const against = v128.xor(v128.load(scores + at), sign);
    const odds = inline.always(exponential(f32x4.neg(f32x4.abs(against))));
    const larger = f32x4.div(one, f32x4.add(one, odds));
    const smaller = f32x4.mul(odds, larger);
    const wrong = v128.bitselect(larger, smaller, f32x4.gt(against, zero));
    v128.store(gradients + at, v128.xor(f32x4.mul(weight, wrong), sign));
    v128.store(hessians + at, f32x4.mul(weight, f32x4.mul(larger, smaller)));
    const loss = f32x4.add(f32x4.pmax(against, zero), inline.always(logarithm(f32x4.add(one, odds))));
    const charged = v128.bitselect(f32x4.splat(UNSEEN_LOSS), loss, i32x4.shr_s(actual, 31));
    total += inline.always(sumOfLanes(f32x4.mul(weight, charged)));
  } while ((at += 16) < end);
  return total;
}

/** One column of scores for each class. */
export function softmaxLoss(
  scores: usize,
  classes: usize,
  weights: usize,
  gradients: usize,
  hessians: usize,
  begin: usize,
  end: usize,
  stride: usize,
  classCount: i32,
): f64 {
  const one = f32x4.splat(1);
  let total: f64 = 0;
  let at = begin;
  do {
    const actual = v128.load(classes + at);
    const weight = v128.load(weights + at);
    let highest = v128.load(scores + at);
    for (let k = 1; k < classCount; k++) highest = f32x4.pmax(highest, v128.load(scores + at + k * stride));

    let sum = f32x4.splat(0);
    let own = f32x4.splat(-UNSEEN_LOSS);
    for (let k = 0, cell = at; k < classCount; k++, cell += stride) {
      const score = f32x4.sub(v128.load(scores + cell), highest);
      const odds = inline.always(exponential(score));
      v128.store(gradients + cell, odds);
      sum = f32x4.add(sum, odds);
      own = v128.bitselect(score, own, i32x4.eq(actual, i32x4.splat(k)));
    }
    for (let k = 0, cell = at; k < classCount; k++, cell += stride) {
      const probability = f32x4.div(v128.load(gradients + cell), sum);
      const truth = v128.and(one, i32x4.eq(actual, i32x4.splat(k)));
      v128.store(gradients + cell, f32x4.mul(weight, f32x4.sub(probability, truth)));
      v128.store(hessians + cell, f32x4.mul(weight, f32x4.mul(probability, f32x4.sub(one, probability))));
    }
    const loss = f32x4.sub(inline.always(logarithm(sum)), own);
    total += inline.always(sumOfLanes(f32x4.mul(weight, loss)));
  } while ((at += 16) < end);
  return total;
}
