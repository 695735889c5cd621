// Spearman's correlation over a sliding window. A new value can change every rank, so each bar reads the whole window.
//
// A value's score is the number of values below it less the number above: twice its mean rank, centred. Scores are
// whole numbers, so keeping them up to date loses nothing. A missing value is neither below nor above any other.

import { swapped } from './fourier.as';

// The memory is two float64, then a ring. Each of its places has a pair of values, one of each series, and their scores.
const SEEN = 0;
const OLDEST = 8;
const RING = 16;
const SCORES = 16;

function signs(values: v128, others: v128): v128 {
  const one = f64x2.splat(1);
  return f64x2.sub(v128.and(f64x2.gt(values, others), one), v128.and(f64x2.lt(values, others), one));
}

/** Puts a pair of values in the place `slot`, and gives the correlation of the scores; 0 if a series is constant. */
function replace(ring: usize, ringEnd: usize, slot: usize, entering: v128): f64 {
  const leaving = v128.load(slot);
  let own = f64x2.splat(0);
  let squares = own;
  let products = own;
  v128.store(slot, f64x2.splat(NaN));
  v128.store(slot, own, SCORES);
  for (let place = ring; place < ringEnd; place += 32) {
    const values = v128.load(place);
    const gained = signs(values, entering);
    const scores = f64x2.add(v128.load(place, SCORES), f64x2.sub(gained, signs(values, leaving)));
    v128.store(place, scores, SCORES);
    own = f64x2.sub(own, gained);
    squares = f64x2.add(squares, f64x2.mul(scores, scores));
    products = f64x2.add(products, f64x2.mul(scores, swapped(scores)));
  }
  v128.store(slot, entering);
  v128.store(slot, own, SCORES);
  squares = f64x2.add(squares, f64x2.mul(own, own));
  products = f64x2.add(products, f64x2.mul(own, swapped(own)));
  const scale = sqrt(f64x2.extract_lane(squares, 0) * f64x2.extract_lane(squares, 1));
  return scale === 0 ? 0 : f64x2.extract_lane(products, 0) / scale;
}

export function windowRankCorrelation(
  memory: usize,
  length: usize,
  output: usize,
  bytes: usize,
  first: usize,
  second: usize,
): void {
  const ring = memory + RING;
  let seen = <usize>load<f64>(memory, SEEN);
  let oldest = <usize>load<f64>(memory, OLDEST);
  for (let at: usize = 0; at < bytes; at += 8) {
    const x = load<f64>(first + at);
    const y = load<f64>(second + at);
    const correlation = replace(ring, ring + 32 * length, ring + 32 * oldest, f64x2(x, y));
    if (++oldest === length) oldest = 0;
    seen = isNaN(x) || isNaN(y) ? 0 : min(seen + 1, length);
    store<f64>(output + at, seen === length ? correlation : NaN);
  }
  store<f64>(memory, <f64>seen, SEEN);
  store<f64>(memory, <f64>oldest, OLDEST);
}
