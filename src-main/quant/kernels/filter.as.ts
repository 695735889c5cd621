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
import { swapped, transform, transformBack, writeRoots } from './fourier.as';

/** How many finished blocks the weights reach into; 0 for a filter so short that it is all weighed directly. */
function partsOf(width: usize): usize {
  return width <= <usize>BLOCK / 2 ? 0 : (width + BLOCK - 2) / BLOCK;
}

/** Transforms the block at CARRIED. A table holds the same four frequencies of all its spectra side by side. */
function keepSpectrum(filter: usize, table: usize, parts: usize, part: usize): void {
  const spectrum = filter + CARRIED;
  transform(spectrum, SPECTRUM_BYTES, filter + ROOTS);
  for (
    let from = spectrum, to = table + 64 * part;
    from < spectrum + SPECTRUM_BYTES;
    from += 64, to += 64 * parts
  ) {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
  }
}

/** The filter's memory is all zeros, but for `weights`. They lie at its end, and are cleared once read. */
export function startFilter(filter: usize, width: usize, weights: usize): void {
  const parts = partsOf(width);
  memory.copy(filter + HEAD_WEIGHTS, weights, 8 * BLOCK);
  const spectrum = filter + CARRIED;
  writeRoots(filter + ROOTS, BLOCK);
  for (let part: usize = 0; part < parts; part++) {
    for (let place: usize = 0; place < <usize>BLOCK; place++) {
      // The imaginary part wraps round into the real one, and so serves results that come earlier in their block.
      const near = weights + 8 * (part * BLOCK + place);
      v128.store(spectrum + 16 * place, f64x2(load<f64>(near, 8 * BLOCK) / BLOCK, -load<f64>(near) / BLOCK));
    }
    keepSpectrum(filter, filter + SPECTRA, parts, part);
  }
  memory.fill(spectrum, 0, SPECTRUM_BYTES);
  memory.fill(weights, 0, 8 * width);
}

function plusProduct(sum: v128, first: v128, second: v128): v128 {
  return f64x2.add(sum, f64x2.mul(first, second));
}

/** The product of a + bi and c + di, from (ac, bd) and (ad, bc). */
function complexOf(straight: v128, crossed: v128): v128 {
  const seconds = v128.xor(v128.shuffle<f64>(straight, crossed, 1, 3), f64x2(-0.0, 0));
  return f64x2.add(v128.shuffle<f64>(straight, crossed, 0, 2), seconds);
}

/** Sums each block's spectrum times that of its weights, four frequencies at a time. */
function multiplySpectra(carried: usize, weights: usize, parts: usize, newest: usize): void {
  for (let at: usize = 0; at < <usize>SPECTRUM_BYTES; at += 64) {
    let straight0 = f64x2.splat(0);
    let straight1 = straight0;
    let straight2 = straight0;
    let straight3 = straight0;
    let crossed0 = straight0;
    let crossed1 = straight0;
    let crossed2 = straight0;
    let crossed3 = straight0;
    const first = weights + parts * at;
    const ring = first + parts * SPECTRUM_BYTES;
    let block = ring + 64 * newest;
    for (let weight = first; weight < first + 64 * parts; weight += 64) {
      const values0 = v128.load(block);
      const weights0 = v128.load(weight);
      straight0 = plusProduct(straight0, values0, weights0);
      crossed0 = plusProduct(crossed0, values0, swapped(weights0));
      const values1 = v128.load(block, 16);
      const weights1 = v128.load(weight, 16);
      straight1 = plusProduct(straight1, values1, weights1);
      crossed1 = plusProduct(crossed1, values1, swapped(weights1));
      const values2 = v128.load(block, 32);
      const weights2 = v128.load(weight, 32);
      straight2 = plusProduct(straight2, values2, weights2);
      crossed2 = plusProduct(crossed2, values2, swapped(weights2));
      const values3 = v128.load(block, 48);
      const weights3 = v128.load(weight, 48);
      straight3 = plusProduct(straight3, values3, weights3);
      crossed3 = plusProduct(crossed3, values3, swapped(weights3));
      block = (block === ring ? ring + 64 * parts : block) - 64;
    }
    v128.store(carried + at, complexOf(straight0, crossed0));
    v128.store(carried + at, complexOf(straight1, crossed1), 16);
    v128.store(carried + at, complexOf(straight2, crossed2), 32);
    v128.store(carried + at, complexOf(straight3, crossed3), 48);
  }
}

function finishBlock(filter: usize, parts: usize): void {
  if (parts === 0) return memory.copy(filter + VALUES_BEFORE, filter + VALUES, 8 * BLOCK);
  const newest = (<usize>load<f64>(filter, NEWEST) + 1) % parts;
  store<f64>(filter, <f64>newest, NEWEST);
  for (let at: usize = 0; at < <usize>(8 * BLOCK); at += 8) {
    v128.store(filter + 2 * at, v128.load64_zero(filter + at, VALUES), CARRIED);
  }
  keepSpectrum(filter, filter + SPECTRA + parts * SPECTRUM_BYTES, parts, newest);
  multiplySpectra(filter + CARRIED, filter + SPECTRA, parts, newest);
  transformBack(filter + CARRIED, SPECTRUM_BYTES, filter + ROOTS);
}

/** The direct sums for eight places of the block. Each lane reads no value later than its own. */
function weighEight(filter: usize, place: usize, taps: usize): void {
  let sum0 = f64x2.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  // Taps two apart share most of their values, so they go in pairs: 0 and 2, 1 and 3, 4 and 6, and so on.
  for (let tap: usize = 0; tap < taps; tap += 1 + 2 * (tap & 1)) {
    const near = v128.load64_splat(filter + 8 * tap, HEAD_WEIGHTS);
    const far = v128.load64_splat(filter + 8 * tap, HEAD_WEIGHTS + 16);
    const values = filter + 8 * (place - tap) + VALUES - 16;
    const values1 = v128.load(values, 16);
    const values2 = v128.load(values, 32);
    const values3 = v128.load(values, 48);
    sum0 = f64x2.add(sum0, plusProduct(f64x2.mul(near, values1), far, v128.load(values)));
    sum1 = f64x2.add(sum1, plusProduct(f64x2.mul(near, values2), far, values1));
    sum2 = f64x2.add(sum2, plusProduct(f64x2.mul(near, values3), far, values2));
    sum3 = f64x2.add(sum3, plusProduct(f64x2.mul(near, v128.load(values, 64)), far, values3));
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
