// The rows that a deep tree is grown on, as cells with each node's together. A cell's hessian is its weight.
// With one score its gradient is weight × target, and with more it is the row's class.

import { CELL_BYTES } from './histogram-layout';
import { INTEGER_TOTAL } from './histogram.as';
import { Leaf } from './leaf.as';
import { randomBelow } from './random.as';

export let cells: usize;
export let scores: usize;
/** A float64 for each score: the weighted sum of its targets in the node that was last totalled. */
export let totals: usize;
/** A gain in integer units, times this, is a real one. */
export let gainUnit: f64;

let trainRows: usize;
let targets: usize;
let weights: usize;
let spare: usize;
let priors: usize;
let priorWeight: f64;
let weightScale: f64;

/** Every leaf holds, beside its rows, `smoothing` of weight at the float64 `priorValues`. */
export function prepareBag(
  rows: usize,
  rowTargets: usize,
  rowWeights: usize,
  scoreCount: usize,
  priorValues: usize,
  smoothing: f64,
  scratch: usize,
): void {
  trainRows = rows;
  targets = rowTargets;
  weights = rowWeights;
  priors = priorValues;
  priorWeight = smoothing;
  scores = scoreCount;
  cells = scratch;
  spare = scratch + rows * CELL_BYTES;
  totals = spare + rows * CELL_BYTES;
}

function targetOf(cell: usize): f64 {
  return load<f64>(targets + 8 * load<usize>(cell, 12));
}

/** Writes a cell for each row that is drawn at least once, and returns where they end. */
export function drawRows(draws: usize): usize {
  const times = spare;
  for (let row: usize = 0; row < trainRows; row++) store<i32>(times + 4 * row, draws === 0 ? 1 : 0);
  for (; draws > 0; draws--) {
    const count = times + 4 * randomBelow(trainRows);
    store<i32>(count, load<i32>(count) + 1);
  }
  let totalWeight: f64 = 0;
  let totalSize: f64 = 1e-20;
  for (let row: usize = 0; row < trainRows; row++) {
    const weight = <f64>load<i32>(times + 4 * row) * load<f32>(weights + 4 * row);
    totalWeight += weight;
    totalSize += weight * abs(load<f64>(targets + 8 * row));
  }
  weightScale = INTEGER_TOTAL / totalWeight;
  const targetScale = scores === 1 ? totalWeight / max(totalSize, totalWeight) : 1;
  gainUnit = 1 / (weightScale * targetScale * targetScale);

  let cell = cells;
  for (let row: usize = 0; row < trainRows; row++) {
    const drawn = load<i32>(times + 4 * row);
    const weight = <f64>drawn * max(1, nearest(weightScale * load<f32>(weights + 4 * row)));
    const target = load<f64>(targets + 8 * row);
    const gradient = scores === 1 ? nearest(weight * target * targetScale) : target;
    v128.store(cell, i32x4(<i32>gradient, <i32>weight, 1, <i32>row));
    cell += <usize>(drawn > 0) * CELL_BYTES;
  }
  return cell;
}

export function sumCells(node: Leaf, begin: usize, end: usize): void {
  let sum = i32x4.splat(0);
  for (let cell = begin; cell < end; cell += CELL_BYTES) sum = i32x4.add(sum, v128.load(cell));
  node.gradient = i32x4.extract_lane(sum, 0);
  node.hessian = i32x4.extract_lane(sum, 1);
  node.rows = i32x4.extract_lane(sum, 2);
  node.begin = begin;
  node.end = end;
}

export function isPure(begin: usize, end: usize): bool {
  const first = targetOf(begin);
  for (let cell = begin; cell < end; cell += CELL_BYTES) if (targetOf(cell) !== first) return false;
  return true;
}

export function totalTargets(node: Leaf): void {
  for (let k: usize = 0; k < scores; k++) store<f64>(totals + 8 * k, 0);
  for (let cell = node.begin, end = node.end; cell < end; cell += CELL_BYTES) {
    const weight = <f64>load<i32>(cell, 4);
    const total = scores === 1 ? totals : totals + 8 * load<usize>(cell);
    store<f64>(total, load<f64>(total) + (scores === 1 ? weight * targetOf(cell) : weight));
  }
}

/** A float32 for each score: the leaf's weighted mean target, or its share of the class. */
export function writeValues(leaf: Leaf, values: usize): void {
  totalTargets(leaf);
  const extra = priorWeight * weightScale;
  for (let k: usize = 0; k < scores; k++) {
    const total = load<f64>(totals + 8 * k) + extra * load<f64>(priors + 8 * k);
    store<f32>(values + 4 * k, <f32>(total / (<f64>leaf.hessian + extra)));
  }
}

/**
 * Orders a node's cells by the side of its split, and returns where the right begins.
 * The split moves to the middle of any empty bins between the sides, as unseen rows may fall there.
 */
export function partitionCells(node: Leaf, bins: usize, stride: usize): usize {
  const lastBin = node.bin;
  let left = node.begin;
  let right = spare;
  let emptyBins: u32 = 255;
  for (let at = left, end = node.end; at < end; at += CELL_BYTES) {
    const cell = v128.load(at);
    const beyond = <i32>load<u8>(bins + load<usize>(at, 12) * stride) - lastBin - 1;
    const step = (<usize>(beyond >> 31)) & CELL_BYTES;
    emptyBins = min(emptyBins, <u32>beyond);
    v128.store(left, cell);
    v128.store(right, cell);
    left += step;
    right += CELL_BYTES - step;
  }
  for (let from = spare, to = left; from < right; from += CELL_BYTES, to += CELL_BYTES) {
    v128.store(to, v128.load(from));
  }
  node.bin += emptyBins / 2;
  return left;
}
