// Grows trees on gradients and hessians, always splitting the leaf that gains most (Ke et al., 2017).

import { BINS, GROUP_BYTES, GROUP_FEATURES } from './histogram-layout';
import { leafValue, reserve } from './host.as';
import {
  addToScores,
  cellsOf,
  integerScale,
  partition,
  prepareRows,
  restartRows,
  setAside,
} from './leaf-rows.as';
import { Leaf, RECORD_BYTES, SplitRules } from './leaf.as';
import { examine, prepareFinder } from './split-finder.as';

export { examineGroup } from './split-finder.as';

/** A leaf with less curvature than this would take a Newton step that means nothing. */
const LEAST_HESSIAN = 1e-3;
/** A smaller gain is rounding. */
const LEAST_GAIN = 1e-7;
/** Leaves whose histograms do not fit in this have both children summed from their rows. */
const KEPT_HISTOGRAM_BYTES: usize = 128 << 20;

// Each thread has its own copy of these.
let tableRows: usize;
let thresholds: usize;
let binColumns: usize;
let mostLeaves: usize;
let leaves: usize;
let rules = changetype<SplitRules>(0);
let histograms: usize;
let histogramBytes: usize;
/** The last histogram is shared by all leaves that come too late to keep one. */
let keptHistograms: usize;

export function prepare(
  rows: usize,
  trainRows: usize,
  features: usize,
  binThresholds: usize,
  columns: usize,
  grouped: usize,
  usedFeatures: usize,
  leafLimit: usize,
): void {
  const groups = (features + GROUP_FEATURES - 1) / GROUP_FEATURES;
  prepareRows(rows, trainRows);
  prepareFinder(groups, grouped, rows, usedFeatures);
  tableRows = rows;
  thresholds = binThresholds;
  binColumns = columns;
  mostLeaves = leafLimit;
  leaves = reserve(leafLimit * RECORD_BYTES);
  rules = changetype<SplitRules>(reserve(RECORD_BYTES));
  histogramBytes = groups * GROUP_BYTES;
  keptHistograms = min(leafLimit, KEPT_HISTOGRAM_BYTES / histogramBytes);
  histograms = reserve(<f64>(keptHistograms + 1) * <f64>histogramBytes);
}

function leafAt(index: usize): Leaf {
  return changetype<Leaf>(leaves + index * RECORD_BYTES);
}

function histogramAt(index: usize): usize {
  return histograms + min(index, keptHistograms) * histogramBytes;
}

function startLeaf(leaf: Leaf, begin: usize, end: usize, histogram: usize, link: usize): void {
  leaf.begin = begin;
  leaf.end = end;
  leaf.histogram = histogram;
  leaf.link = link;
  leaf.toBeat = 0;
  leaf.gain = 0;
}

function mostGainful(count: usize): Leaf {
  let best = leafAt(0);
  for (let index: usize = 1; index < count; index++) if (leafAt(index).gain > best.gain) best = leafAt(index);
  return best;
}

/** Writes a leaf's split into the tree, as number `split`. The leaf becomes its own left child. */
function divide(leaf: Leaf, right: Leaf, split: usize, tree: usize, gainUnit: f64): void {
  const column = 4 * mostLeaves;
  const entry = tree + 4 * split;
  if (split > 0) store<i32>(leaf.link, split);
  store<i32>(entry, leaf.feature);
  store<f32>(entry + column, load<f32>(thresholds + 4 * (leaf.feature * BINS + leaf.bin)));
  store<f32>(entry + 4 * column, <f32>(leaf.gain / gainUnit));
  right.depth = ++leaf.depth;

  const middle = partition(leaf, binColumns + <usize>leaf.feature * tableRows);
  startLeaf(right, middle, leaf.end, leaf.histogram, entry + 3 * column);
  right.gradient = leaf.gradient - leaf.leftGradient;
  right.hessian = leaf.hessian - leaf.leftHessian;
  right.rows = leaf.rows - leaf.leftRows;
  startLeaf(leaf, leaf.begin, middle, leaf.histogram, entry + 2 * column);
  leaf.gradient = leaf.leftGradient;
  leaf.hessian = leaf.leftHessian;
  leaf.rows = leaf.leftRows;
}

/** The larger child takes over its parent's histogram, and the smaller gets a new one. */
function examineChildren(left: Leaf, right: Leaf, newHistogram: usize): void {
  const smaller = left.rows <= right.rows ? left : right;
  const larger = left.rows <= right.rows ? right : left;
  if (larger.rows < 2 * rules.leastRows) return;
  smaller.histogram = newHistogram;
  const parentKept = larger.histogram !== histogramAt(keptHistograms);
  examine(smaller, cellsOf(smaller), parentKept ? larger : null, rules);
  if (!parentKept) examine(larger, cellsOf(larger), null, rules);
}

/**
 * Grows a tree, adds it to the scores of all rows, watched ones included, and returns its number of leaves.
 * `tree` receives the lists that `readTree` takes.
 */
export function grow(
  gradients: usize,
  hessians: usize,
  scores: usize,
  usedRows: usize,
  minLeafRows: f64,
  maxDepth: i32,
  l1: f64,
  l2: f64,
  minGain: f64,
  tree: usize,
): usize {
  const gradientScale = <f64>integerScale(gradients);
  const hessianScale = <f64>integerScale(hessians);
  const root = leafAt(0);
  startLeaf(root, 0, tableRows, histograms, 0);
  restartRows(root, gradients, hessians, <f32>gradientScale, <f32>hessianScale);
  setAside(root, usedRows);
  root.depth = 0;
  const gainUnit = (gradientScale * gradientScale) / hessianScale;
  rules.l1 = <f32>(l1 * gradientScale);
  rules.l2 = l2 * hessianScale;
  rules.leastGain = max(LEAST_GAIN, minGain) * gainUnit;
  rules.leastRows = <i32>min(minLeafRows, <f64>root.rows);
  rules.leastHessian = <i32>min(ceil(LEAST_HESSIAN * hessianScale), <f64>root.hessian + 1);
  examine(root, cellsOf(root), null, rules);

  let count: usize = 1;
  for (; count < mostLeaves; count++) {
    const leaf = mostGainful(count);
    if (leaf.gain === 0) break;
    divide(leaf, leafAt(count), count - 1, tree, gainUnit);
    if (count + 1 < mostLeaves && leaf.depth < maxDepth)
      examineChildren(leaf, leafAt(count), histogramAt(count));
  }

  for (let index: usize = 0; index < count; index++) {
    const leaf = leafAt(index);
    const value = leafValue(<f64>leaf.gradient / gradientScale, <f64>leaf.hessian / hessianScale);
    if (count > 1) store<i32>(leaf.link, ~index);
    store<f32>(tree + 4 * (5 * mostLeaves + index), value);
    addToScores(leaf, scores, value);
  }
  return count;
}
