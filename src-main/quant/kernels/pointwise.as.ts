// Formula arithmetic on float64 series, two bars at a time: a series is padded to a multiple of 16 bytes.
// NaN marks a missing value, and no result is infinite.

/** 0 for a finite number and NaN for any other. */
function zeroOrMissing(values: v128): v128 {
  return f64x2.sub(values, values);
}

function finiteOrMissing(values: v128): v128 {
  return f64x2.add(values, zeroOrMissing(values));
}

function oneOrZero(holds: v128, left: v128, right: v128): v128 {
  return f64x2.add(v128.and(holds, f64x2.splat(1)), f64x2.add(zeroOrMissing(left), zeroOrMissing(right)));
}

function scaledRatio(scale: f64, part: v128, whole: v128): v128 {
  const ratio = finiteOrMissing(f64x2.mul(f64x2.splat(scale), f64x2.div(part, whole)));
  return v128.bitselect(zeroOrMissing(part), ratio, f64x2.eq(whole, f64x2.splat(0)));
}

export function dropInfinite(series: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(series + at, finiteOrMissing(v128.load(series + at)));
  }
}

export function add(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(output + at, finiteOrMissing(f64x2.add(v128.load(left + at), v128.load(right + at))));
  }
}

export function subtract(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(output + at, finiteOrMissing(f64x2.sub(v128.load(left + at), v128.load(right + at))));
  }
}

export function multiply(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(output + at, finiteOrMissing(f64x2.mul(v128.load(left + at), v128.load(right + at))));
  }
}

export function divide(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(output + at, finiteOrMissing(f64x2.div(v128.load(left + at), v128.load(right + at))));
  }
}

export function greater(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const first = v128.load(left + at);
    const second = v128.load(right + at);
    v128.store(output + at, oneOrZero(f64x2.gt(first, second), first, second));
  }
}

export function equal(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const first = v128.load(left + at);
    const second = v128.load(right + at);
    v128.store(output + at, oneOrZero(f64x2.eq(first, second), first, second));
  }
}

export function maximum(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(output + at, f64x2.max(v128.load(left + at), v128.load(right + at)));
  }
}

export function minimum(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(output + at, f64x2.min(v128.load(left + at), v128.load(right + at)));
  }
}

export function percentOf(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(output + at, scaledRatio(100, v128.load(left + at), v128.load(right + at)));
  }
}

export function ratioOf(output: usize, left: usize, right: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(output + at, scaledRatio(1, v128.load(left + at), v128.load(right + at)));
  }
}
