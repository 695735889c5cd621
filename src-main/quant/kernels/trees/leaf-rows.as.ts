// Which rows are in which leaf of a growing tree, and their derivatives as integers.

import { sumOfLanes } from '../lanes.as';
import { CELL_BYTES } from './histogram-layout';
import { INTEGER_TOTAL } from './histogram.as';
import { reserve } from './host.as';
import { Leaf } from './leaf.as';

const LEAST_TOTAL = 1e-20;

let trainRows: usize;
/** Row numbers, with each leaf's together. */
let order: usize;
let spare: usize;
let cells: usize;
let gathered: usize;

/** Some loops work in fours, and rely on the table's padding having no gradient or hessian. */
export function prepareRows(rows: usize, training: usize): void {
  trainRows = training;
  order = reserve(4 * <f64>rows);
  spare = reserve(4 * <f64>rows);
  cells = reserve(CELL_BYTES * <f64>rows);
  gathered = reserve(CELL_BYTES * <f64>training);
}

/** How many integer units each real one becomes, for a float32 column of gradients or hessians. */
export function integerScale(values: usize): f32 {
  let total: f64 = 0;
  for (const end = values + 4 * trainRows; values < end;) {
    let lanes = f32x4.splat(0);
    for (const blockEnd = min(end, values + 1024); values < blockEnd; values += 16) {
      lanes = f32x4.add(lanes, f32x4.abs(v128.load(values)));
    }
    total += sumOfLanes(lanes);
  }
  return <f32>(INTEGER_TOTAL / max(total, LEAST_TOTAL));
}

/** Puts every row in the root, and writes its cell. Hessians round up, so rounding never lengthens a step. */
export function restartRows(
  root: Leaf,
  gradients: usize,
  hessians: usize,
  gradientScale: f32,
  hessianScale: f32,
): void {
  const ones = i32x4.splat(1);
  const fours = i32x4.splat(4);
  const firstNumbers = i32x4(0, 1, 2, 3);
  let sum = i32x4.splat(0);
  let numbers = firstNumbers;
  for (let at: usize = 0, cell = cells; at < 4 * trainRows; at += 16, cell += 4 * CELL_BYTES) {
    const scaledGradient = f32x4.mul(v128.load(gradients + at), f32x4.splat(gradientScale));
    const scaledHessian = f32x4.mul(v128.load(hessians + at), f32x4.splat(hessianScale));
    const gradient = i32x4.trunc_sat_f32x4_s(f32x4.nearest(scaledGradient));
    const hessian = i32x4.trunc_sat_f32x4_s(f32x4.ceil(scaledHessian));
    const front = v128.shuffle<i32>(gradient, hessian, 0, 4, 1, 5);
    const back = v128.shuffle<i32>(gradient, hessian, 2, 6, 3, 7);
    const frontRows = v128.shuffle<i32>(ones, numbers, 0, 4, 1, 5);
    const backRows = v128.shuffle<i32>(ones, numbers, 2, 6, 3, 7);
    v128.store(cell, v128.shuffle<i64>(front, frontRows, 0, 2));
    v128.store(cell, v128.shuffle<i64>(front, frontRows, 1, 3), 16);
    v128.store(cell, v128.shuffle<i64>(back, backRows, 0, 2), 32);
    v128.store(cell, v128.shuffle<i64>(back, backRows, 1, 3), 48);
    sum = i32x4.add(sum, i32x4.add(front, back));
    numbers = i32x4.add(numbers, fours);
  }
  root.gradient = i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 2);
  root.hessian = i32x4.extract_lane(sum, 1) + i32x4.extract_lane(sum, 3);
  root.rows = <i32>trainRows;

  numbers = firstNumbers;
  for (let at = order, end = order + 4 * root.end; at < end; at += 16) {
    v128.store(at, numbers);
    numbers = i32x4.add(numbers, fours);
  }
}

/** Moves the root's unused training rows behind the used ones, where they are only watched. */
export function setAside(root: Leaf, used: usize): void {
  let kept: usize = 0;
  for (let row: usize = 0; row < trainRows; row++) kept += load<u8>(used + row);
  if (kept === trainRows) return;
  let sum = i32x4.splat(0);
  for (let row: usize = 0, front = order, back = order + 4 * kept; row < trainRows; row++) {
    const isUsed = <usize>load<u8>(used + row);
    store<usize>(select(front, back, isUsed), row);
    front += 4 * isUsed;
    back += 4 - 4 * isUsed;
    sum = i32x4.add(sum, v128.and(v128.load(cells + row * CELL_BYTES), i32x4.splat(-(<i32>isUsed))));
  }
  root.gradient = i32x4.extract_lane(sum, 0);
  root.hessian = i32x4.extract_lane(sum, 1);
  root.rows = <i32>kept;
}

/** Orders a leaf's rows by the side of its split, keeping each side's order. Returns where the right begins. */
export function partition(leaf: Leaf, bins: usize): usize {
  const lastBin = leaf.bin;
  let left = order + 4 * leaf.begin;
  let right = spare;
  for (let at = left, end = order + 4 * leaf.end; at < end; at += 4) {
    const row = load<usize>(at);
    // Writing to both sides is cheaper than a branch that cannot be predicted.
    const step = (<usize>((lastBin - <i32>load<u8>(bins + row)) >> 31)) & 4;
    store<usize>(left, row);
    store<usize>(right, row);
    left += 4 - step;
    right += step;
  }
  let from = spare;
  let to = left;
  for (; from + 16 <= right; from += 16, to += 16) v128.store(to, v128.load(from));
  for (; from < right; from += 4, to += 4) store<usize>(to, load<usize>(from));
  return (left - order) >> 2;
}

/** The cells of a leaf's training rows, side by side. They last until the next call. */
export function cellsOf(leaf: Leaf): usize {
  if (<usize>leaf.rows === trainRows) return cells;
  const first = order + 4 * leaf.begin;
  for (let at = first, end = first + 4 * leaf.rows, to = gathered; at < end; at += 4, to += CELL_BYTES) {
    v128.store(to, v128.load(cells + load<usize>(at) * CELL_BYTES));
  }
  return gathered;
}

export function addToScores(leaf: Leaf, scores: usize, value: f32): void {
  for (let at = order + 4 * leaf.begin, end = order + 4 * leaf.end; at < end; at += 4) {
    const score = scores + 4 * load<usize>(at);
    store<f32>(score, load<f32>(score) + value);
  }
}
