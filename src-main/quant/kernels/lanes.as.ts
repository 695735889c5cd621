// Arithmetic on four float32 lanes, good to about one rounding step.

export function sumOfLanes(lanes: v128): f64 {
  const low = f64x2.promote_low_f32x4(lanes);
  const high = f64x2.promote_low_f32x4(v128.shuffle<f32>(lanes, lanes, 2, 3, 2, 3));
  const pair = f64x2.add(low, high);
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

function hornerStep(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** e^x for x ≤ 0, as 2^n e^r with |r| ≤ ln 2 / 2. It stops at e^-50, well clear of slow subnormal numbers. */
export function exponential(x: v128): v128 {
  const bounded = f32x4.pmax(x, f32x4.splat(-50));
  const n = f32x4.nearest(f32x4.mul(bounded, f32x4.splat(Mathf.LOG2E)));
  const r = f32x4.sub(bounded, f32x4.mul(n, f32x4.splat(Mathf.LN2)));
  let series = hornerStep(f32x4.splat(1.0 / 720), r, 1.0 / 120);
  series = hornerStep(hornerStep(series, r, 1.0 / 24), r, 1.0 / 6);
  series = hornerStep(hornerStep(hornerStep(series, r, 0.5), r, 1), r, 1);
  // Adding 1.5 × 2^23 leaves n in the low bits, from where it is shifted into the exponent.
  return i32x4.add(series, i32x4.shl(f32x4.add(n, f32x4.splat(12582912)), 23));
}

/** ln x for x > 0, as n ln 2 + 2 artanh((m - 1) / (m + 1)), where x = 2^n m and m is within √2 of 1. */
export function logarithm(x: v128): v128 {
  const one = f32x4.splat(1);
  const n = i32x4.shr_s(i32x4.sub(x, f32x4.splat(Mathf.SQRT1_2)), 23);
  const m = i32x4.sub(x, i32x4.shl(n, 23));
  const ratio = f32x4.div(f32x4.sub(m, one), f32x4.add(m, one));
  const square = f32x4.mul(ratio, ratio);
  let series = hornerStep(f32x4.splat(2.0 / 7), square, 2.0 / 5);
  series = hornerStep(hornerStep(series, square, 2.0 / 3), square, 2);
  return f32x4.add(f32x4.mul(series, ratio), f32x4.mul(f32x4.convert_i32x4_s(n), f32x4.splat(Mathf.LN2)));
}
