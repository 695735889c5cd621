// The rows of a growing tree. `order` lists row numbers as int32, with each leaf's rows together.

import { CELL_BYTES } from './histogram-layout';
import { sumOfLanes } from './lanes.as';

/** Of float32 values, in blocks short enough to lose little to rounding. `rows` is a multiple of 4. */
export function sumOfMagnitudes(values: usize, rows: usize): f64 {
  let total: f64 = 0;
  for (const end = values + 4 * rows; values < end;) {
    let lanes = f32x4.splat(0);
    for (const blockEnd = min(end, values + 1024); values < blockEnd; values += 16) {
      lanes = f32x4.add(lanes, f32x4.abs(v128.load(values)));
    }
    total += sumOfLanes(lanes);
  }
  return total;
}

/**
 * Writes each row's cell, and their sum to `total`. Hessians round up, so that rounding never lengthens a
 * Newton step. Works in fours: rows past the last must have no gradient or hessian.
 */
export function quantise(
  gradients: usize,
  hessians: usize,
  rows: usize,
  gradientScale: f32,
  hessianScale: f32,
  cells: usize,
  total: usize,
): void {
  const ones = i32x4.splat(1);
  let numbers = i32x4(0, 1, 2, 3);
  let sum = i32x4.splat(0);
  for (let at: usize = 0; at < 4 * rows; at += 16, cells += 4 * CELL_BYTES) {
    const scaledGradient = f32x4.mul(v128.load(gradients + at), f32x4.splat(gradientScale));
    const scaledHessian = f32x4.mul(v128.load(hessians + at), f32x4.splat(hessianScale));
    const gradient = i32x4.trunc_sat_f32x4_s(f32x4.nearest(scaledGradient));
    const hessian = i32x4.trunc_sat_f32x4_s(f32x4.ceil(scaledHessian));
    const front = v128.shuffle<i32>(gradient, hessian, 0, 4, 1, 5);
    const back = v128.shuffle<i32>(gradient, hessian, 2, 6, 3, 7);
    const frontRows = v128.shuffle<i32>(ones, numbers, 0, 4, 1, 5);
    const backRows = v128.shuffle<i32>(ones, numbers, 2, 6, 3, 7);
    v128.store(cells, v128.shuffle<i64>(front, frontRows, 0, 2));
    v128.store(cells, v128.shuffle<i64>(front, frontRows, 1, 3), 16);
    v128.store(cells, v128.shuffle<i64>(back, backRows, 0, 2), 32);
    v128.store(cells, v128.shuffle<i64>(back, backRows, 1, 3), 48);
    sum = i32x4.add(sum, i32x4.add(front, back));
    numbers = i32x4.add(numbers, i32x4.splat(4));
  }
  store<i32>(total, i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 2));
  store<i32>(total, i32x4.extract_lane(sum, 1) + i32x4.extract_lane(sum, 3), 4);
}

export function listInOrder(order: usize, rows: usize): void {
  let numbers = i32x4(0, 1, 2, 3);
  for (const end = order + 4 * rows; order < end; order += 16) {
    v128.store(order, numbers);
    numbers = i32x4.add(numbers, i32x4.splat(4));
  }
}

/** Moves the rows up to `lastBin` to the front, keeping each side's order, and returns how many they are. */
export function partition(order: usize, rows: usize, bins: usize, lastBin: u32, spare: usize): usize {
  let left = order;
  let right = spare;
  for (let at = order; at < order + 4 * rows; at += 4) {
    const row = load<usize>(at);
    // Writing to both sides is cheaper than a branch that cannot be predicted.
    const step = (<usize>(<u32>load<u8>(bins + row) > lastBin)) << 2;
    store<usize>(left, row);
    store<usize>(right, row);
    left += 4 - step;
    right += step;
  }
  let to = left;
  for (; spare + 16 <= right; spare += 16, to += 16) v128.store(to, v128.load(spare));
  for (; spare < right; spare += 4, to += 4) store<usize>(to, load<usize>(spare));
  return (left - order) >> 2;
}

export function gatherCells(order: usize, rows: usize, cells: usize, target: usize): void {
  for (const end = order + 4 * rows; order < end; order += 4, target += CELL_BYTES) {
    v128.store(target, v128.load(cells + load<usize>(order) * CELL_BYTES));
  }
}

export function addToScores(order: usize, rows: usize, scores: usize, value: f32): void {
  for (const end = order + 4 * rows; order < end; order += 4) {
    const score = scores + 4 * load<usize>(order);
    store<f32>(score, load<f32>(score) + value);
  }
}
