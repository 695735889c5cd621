// Weighted losses and their derivatives by each row's scores. Every array is float32, apart from the float64
// targets. `begin` and `end` are byte offsets into a float32 column, and columns are `stride` bytes apart.

import { exponential, logarithm, sumOfLanes } from './lanes.as';

/** A class that training never saw has probability 0. It is charged as 10^-15, so the loss stays finite. */
const UNSEEN_LOSS: f32 = 34.538776;

/** How far either side of its corner a hinge is rounded off, so that it has a gradient everywhere. */
const ROUNDING: f32 = 0.1;

function numbersAt(targets: usize, at: usize): v128 {
  const front = f32x4.demote_f64x2_zero(v128.load(targets + 2 * at));
  return v128.shuffle<f64>(front, f32x4.demote_f64x2_zero(v128.load(targets + 2 * at, 16)), 0, 2);
}

function classesAt(targets: usize, at: usize): v128 {
  return i32x4.trunc_sat_f32x4_s(inline.always(numbersAt(targets, at)));
}

/** One column of scores: the log odds of class 1. */
export function binaryLoss(
  scores: usize,
  targets: usize,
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
    const actual = inline.always(classesAt(targets, at));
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
  targets: usize,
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
    const actual = inline.always(classesAt(targets, at));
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

/** The derivatives are those of half the squared error. */
export function squaredLoss(
  scores: usize,
  targets: usize,
  weights: usize,
  gradients: usize,
  hessians: usize,
  begin: usize,
  end: usize,
): f64 {
  let total: f64 = 0;
  for (let at = begin; at < end; at += 16) {
    const weight = v128.load(weights + at);
    const error = f32x4.sub(v128.load(scores + at), inline.always(numbersAt(targets, at)));
    const gradient = f32x4.mul(weight, error);
    v128.store(gradients + at, gradient);
    v128.store(hessians + at, weight);
    total += inline.always(sumOfLanes(f32x4.mul(gradient, error)));
  }
  return total;
}

/** The slope of the rounded max(0, excess). */
function hingeSlope(excess: v128): v128 {
  const rising = f32x4.add(f32x4.mul(excess, f32x4.splat(0.5 / ROUNDING)), f32x4.splat(0.5));
  return f32x4.pmin(f32x4.pmax(rising, f32x4.splat(0)), f32x4.splat(1));
}

function hingeValue(excess: v128, slope: v128): v128 {
  const bend = f32x4.mul(f32x4.splat(ROUNDING), f32x4.sub(f32x4.splat(1), slope));
  return f32x4.mul(slope, f32x4.add(excess, bend));
}

/** max(0, 1 - score) for a row of the score's class, and max(0, 1 + score) for any other. No hessians. */
export function hingeLoss(
  scores: usize,
  targets: usize,
  weights: usize,
  gradients: usize,
  _hessians: usize,
  begin: usize,
  end: usize,
  stride: usize,
  scoreCount: i32,
): f64 {
  let total: f64 = 0;
  for (let at = begin; at < end; at += 16) {
    const actual = inline.always(classesAt(targets, at));
    const weight = v128.load(weights + at);
    for (let k = 0, cell = at; k < scoreCount; k++, cell += stride) {
      const sign = i32x4.shl(i32x4.eq(actual, i32x4.splat(scoreCount === 1 ? 1 : k)), 31);
      const excess = f32x4.add(f32x4.splat(1), v128.xor(v128.load(scores + cell), sign));
      const slope = inline.always(hingeSlope(excess));
      v128.store(gradients + cell, v128.xor(f32x4.mul(weight, slope), sign));
      total += inline.always(sumOfLanes(f32x4.mul(weight, hingeValue(excess, slope))));
    }
  }
  return total;
}

/** max(0, |error| - epsilon), as the sum of a hinge on each side. No hessians. */
export function tubeLoss(
  scores: usize,
  targets: usize,
  weights: usize,
  gradients: usize,
  _hessians: usize,
  begin: usize,
  end: usize,
  epsilon: f32,
): f64 {
  let total: f64 = 0;
  for (let at = begin; at < end; at += 16) {
    const weight = v128.load(weights + at);
    const error = f32x4.sub(v128.load(scores + at), inline.always(numbersAt(targets, at)));
    const over = f32x4.sub(error, f32x4.splat(epsilon));
    const under = f32x4.sub(f32x4.neg(error), f32x4.splat(epsilon));
    const up = inline.always(hingeSlope(over));
    const down = inline.always(hingeSlope(under));
    v128.store(gradients + at, f32x4.mul(weight, f32x4.sub(up, down)));
    const loss = f32x4.add(hingeValue(over, up), hingeValue(under, down));
    total += inline.always(sumOfLanes(f32x4.mul(weight, loss)));
  }
  return total;
}
