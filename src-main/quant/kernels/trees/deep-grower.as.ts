// Grows a whole tree on one thread, depth first, trying some features at each split (Breiman, 2001).

import { BINS, CELL_BYTES } from './histogram-layout';
import { cells, scores, drawRows, isPure, partitionCells, sumCells, writeValues } from './bag.as';
import { Leaf, RECORD_BYTES } from './leaf.as';
import { binsOf, byRow, features, findSplit, restartFinder, strideOf, tableRows } from './sampled-splits.as';
import { seedRandom } from './random.as';

export { prepareBag } from './bag.as';
export { prepareFinder } from './sampled-splits.as';

let thresholds: usize;
let mostLeaves: usize;
let maxDepth: i32;
let node = changetype<Leaf>(0);
/** The last bin that goes left, for each split. */
let splitBins: usize;

let tree: usize;
let leafOfRows: usize;
let splits: i32;
let leaves: i32;

export function prepareGrower(binThresholds: usize, leafLimit: usize, depthLimit: i32, scratch: usize): void {
  thresholds = binThresholds;
  mostLeaves = leafLimit;
  maxDepth = depthLimit;
  node = changetype<Leaf>(scratch);
  splitBins = scratch + RECORD_BYTES;
}

function endInLeaf(begin: usize, end: usize): i32 {
  writeValues(node, tree + 4 * (5 * mostLeaves + <usize>leaves * scores));
  for (let cell = begin; cell < end; cell += CELL_BYTES)
    store<i32>(leafOfRows + 4 * load<usize>(cell, 12), leaves);
  return ~leaves++;
}

/** Returns what the parent calls the node that holds these cells. */
function growNode(begin: usize, end: usize, depth: i32): i32 {
  sumCells(node, begin, end);
  if (depth === maxDepth || isPure(begin, end) || !findSplit(node)) return endInLeaf(begin, end);

  const split = splits++;
  const entry = tree + 4 * split;
  const column = 4 * mostLeaves;
  const middle = partitionCells(node, binsOf(node.feature, node.rows), strideOf(node.rows));
  store<i32>(entry, node.feature);
  store<f32>(entry + column, load<f32>(thresholds + 4 * (node.feature * BINS + node.bin)));
  store<f32>(entry + 4 * column, <f32>node.gain);
  store<u8>(splitBins + split, node.bin);
  store<i32>(entry + 2 * column, growNode(begin, middle, depth + 1));
  store<i32>(entry + 3 * column, growNode(middle, end, depth + 1));
  return split;
}

function leafOf(row: usize, root: i32): i32 {
  const bins = byRow + row * features;
  let child = root;
  while (child >= 0) {
    const entry = tree + 4 * child;
    const side = <usize>(load<u8>(bins + load<usize>(entry)) > load<u8>(splitBins + child));
    child = load<i32>(entry + 4 * mostLeaves * (2 + side));
  }
  return ~child;
}

/**
 * Grows a tree on `draws` rows drawn with replacement, or on every row once if that is 0, and returns its number
 * of leaves. `lists` receives what `readTree` takes, and `rowLeaves` the leaf of each of the table's rows.
 */
export function grow(seed: u32, draws: usize, minLeafRows: i32, lists: usize, rowLeaves: usize): i32 {
  tree = lists;
  leafOfRows = rowLeaves;
  splits = leaves = 0;
  seedRandom(seed);
  restartFinder(minLeafRows);
  memory.fill(rowLeaves, 255, 4 * tableRows);
  const root = growNode(cells, drawRows(draws), 0);
  for (let row: usize = 0; row < tableRows; row++) {
    if (load<i32>(rowLeaves + 4 * row) < 0) store<i32>(rowLeaves + 4 * row, inline.always(leafOf(row, root)));
  }
  return leaves;
}
