// A weighted sum of the last values, as a partitioned convolution (Gardner, 1995). Values of the present block are
// weighed directly, and only finished blocks pass through the Fourier transform, so no value can change an earlier
// result even by rounding. A missing value enters as 0, and the results within its reach are missing.

import {
  BLOCK,
  CARRIED,
  FILLED,
  HEAD_WEIGHTS,
  NEWEST,
  ROOTS,
  SEEN,
  SPECTRA,
  SPECTRUM_BYTES,
  SUMS,
  VALUES,
  VALUES_BEFORE,
} from './filter-layout';
import { timesI, transform, transformBack, writeRoots } from './fourier.as';

/** How many finished blocks the weights reach into; 0 for a filter so short that it is all weighed directly. */
function partsOf(width: usize): usize {
  return width <= <usize>BLOCK / 2 ? 0 : (width + BLOCK - 2) / BLOCK;
}

/** The filter's memory is all zeros, but for `weights`. They lie at its end, and are cleared once read. */
export function startFilter(filter: usize, width: usize, weights: usize): void {
  const parts = partsOf(width);
  memory.copy(filter + HEAD_WEIGHTS, weights, 8 * BLOCK);
  writeRoots(filter + ROOTS, BLOCK);
  for (let part: usize = 0; part < parts; part++) {
    const spectrum = filter + SPECTRA + part * SPECTRUM_BYTES;
    for (let place: usize = 0; place < <usize>BLOCK; place++) {
      // The imaginary part wraps round into the real one, and so serves results that come earlier in their block.
      const near = weights + 8 * (part * BLOCK + place);
      v128.store(spectrum + 16 * place, f64x2(load<f64>(near, 8 * BLOCK) / BLOCK, -load<f64>(near) / BLOCK));
    }
    transform(spectrum, SPECTRUM_BYTES, filter + ROOTS);
  }
  memory.fill(weights, 0, 8 * width);
}

function plusProduct(sum: v128, first: v128, second: v128): v128 {
  return f64x2.add(sum, f64x2.mul(first, second));
}

/** Sums each block's spectrum times that of its weights, four frequencies at a time. */
function multiplySpectra(carried: usize, weights: usize, parts: usize, newest: usize): void {
  const ring = weights + parts * SPECTRUM_BYTES;
  for (let at: usize = 0; at < <usize>SPECTRUM_BYTES; at += 64) {
    let real0 = f64x2.splat(0);
    let real1 = real0;
    let real2 = real0;
    let real3 = real0;
    let imaginary0 = real0;
    let imaginary1 = real0;
    let imaginary2 = real0;
    let imaginary3 = real0;
    let block = ring + newest * SPECTRUM_BYTES + at;
    for (let weight = weights + at; weight < ring; weight += SPECTRUM_BYTES) {
      real0 = plusProduct(real0, v128.load(block), v128.load64_splat(weight));
      imaginary0 = plusProduct(imaginary0, v128.load(block), v128.load64_splat(weight, 8));
      real1 = plusProduct(real1, v128.load(block, 16), v128.load64_splat(weight, 16));
      imaginary1 = plusProduct(imaginary1, v128.load(block, 16), v128.load64_splat(weight, 24));
      real2 = plusProduct(real2, v128.load(block, 32), v128.load64_splat(weight, 32));
      imaginary2 = plusProduct(imaginary2, v128.load(block, 32), v128.load64_splat(weight, 40));
      real3 = plusProduct(real3, v128.load(block, 48), v128.load64_splat(weight, 48));
      imaginary3 = plusProduct(imaginary3, v128.load(block, 48), v128.load64_splat(weight, 56));
      block -= SPECTRUM_BYTES;
      if (block < ring) block += parts * SPECTRUM_BYTES;
    }
    v128.store(carried + at, f64x2.add(real0, timesI(imaginary0)));
    v128.store(carried + at, f64x2.add(real1, timesI(imaginary1)), 16);
    v128.store(carried + at, f64x2.add(real2, timesI(imaginary2)), 32);
    v128.store(carried + at, f64x2.add(real3, timesI(imaginary3)), 48);
  }
}

function finishBlock(filter: usize, parts: usize): void {
  if (parts === 0) return memory.copy(filter + VALUES_BEFORE, filter + VALUES, 8 * BLOCK);
  const newest = (<usize>load<f64>(filter, NEWEST) + 1) % parts;
  store<f64>(filter, <f64>newest, NEWEST);
  const spectrum = filter + SPECTRA + (parts + newest) * SPECTRUM_BYTES;
  for (let at: usize = 0; at < <usize>(8 * BLOCK); at += 8) {
    v128.store(spectrum + 2 * at, v128.load64_zero(filter + at, VALUES));
  }
  transform(spectrum, SPECTRUM_BYTES, filter + ROOTS);
  multiplySpectra(filter + CARRIED, filter + SPECTRA, parts, newest);
  transformBack(filter + CARRIED, SPECTRUM_BYTES, filter + ROOTS);
}

/** The direct sums for eight places of the block. Each lane reads no value later than its own. */
function weighEight(filter: usize, place: usize, taps: usize): void {
  let sum0 = f64x2.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  let values = filter + VALUES + 8 * place;
  const weights = filter + HEAD_WEIGHTS;
  for (let tap = weights; tap < weights + 8 * taps; tap += 8, values -= 8) {
    const weight = v128.load64_splat(tap);
    sum0 = plusProduct(sum0, weight, v128.load(values));
    sum1 = plusProduct(sum1, weight, v128.load(values, 16));
    sum2 = plusProduct(sum2, weight, v128.load(values, 32));
    sum3 = plusProduct(sum3, weight, v128.load(values, 48));
  }
  const sums = filter + SUMS + 8 * place;
  v128.store(sums, sum0);
  v128.store(sums, sum1, 16);
  v128.store(sums, sum2, 32);
  v128.store(sums, sum3, 48);
}

/** A result needs `reach` values in a row, which is at least the `width` of the weights. */
export function advanceFilter(
  filter: usize,
  width: usize,
  reach: usize,
  output: usize,
  bytes: usize,
  series: usize,
): void {
  const parts = partsOf(width);
  let seen = <usize>load<f64>(filter, SEEN);
  let filled = <usize>load<f64>(filter, FILLED);
  for (let at: usize = 0; at < bytes;) {
    const end = min(<usize>BLOCK, filled + ((bytes - at) >> 3));
    for (let place = filled, from = series + at; place < end; place++, from += 8) {
      const value = load<f64>(from);
      store<f64>(filter + 8 * place, isNaN(value) ? 0 : value, VALUES);
    }
    for (let place = filled & ~7; place < end; place += 8) {
      weighEight(filter, place, parts === 0 ? width : place + 8);
    }
    for (; filled < end; filled++, at += 8) {
      seen = isNaN(load<f64>(series + at)) ? 0 : seen + <usize>(seen < reach);
      const sum = load<f64>(filter + 8 * filled, SUMS) + load<f64>(filter + 16 * filled, CARRIED);
      store<f64>(output + at, seen === reach && isFinite(sum) ? sum : NaN);
    }
    if (filled === <usize>BLOCK) {
      finishBlock(filter, parts);
      filled = 0;
    }
  }
  store<f64>(filter, <f64>seen, SEEN);
  store<f64>(filter, <f64>filled, FILLED);
}
