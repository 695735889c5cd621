// Finds a node's best split among features drawn for that node alone, a group at a time.

import { gainUnit, scores, totals, totalTargets } from './bag.as';
import { searchClasses } from './class-search.as';
import { BINS, CELL_BYTES, GROUP_BYTES, GROUP_FEATURES } from './histogram-layout';
import { addRow, clear, search } from './histogram.as';
import { GroupSplit, Leaf, RECORD_BYTES, SplitRules } from './leaf.as';
import { randomBelow } from './random.as';

/** A node of up to this many rows uses their ranks for bins, so that its histogram is as short as it is. */
const MOST_RANKED_ROWS = 64;
/** A node with less than one in this many rows finds its bins in fewer cache lines by row than by column. */
const SPARSE = 16;

export let features: usize;
export let tableRows: usize;
let byColumn: usize;
export let byRow: usize;

/** The distance between one row's bin and the next's, in the layout that suits a node of this size. */
export function strideOf(rows: i32): usize {
  return <usize>rows * SPARSE < tableRows ? features : 1;
}

export function binsOf(feature: usize, rows: i32): usize {
  return <usize>rows * SPARSE < tableRows ? byRow + feature : byColumn + feature * tableRows;
}

let triedFeatures: usize;
let rules = changetype<SplitRules>(0);
let split = changetype<GroupSplit>(0);
let ranks: usize;
let histograms: usize;
let classSums: usize;
/** The features, with those drawn for this node first. */
let order: usize;
/** For each of the node's rows, its bins of the four features in hand. */
let picked: usize;

/** Returns how much of `scratch` it takes. */
export function prepareFinder(
  rows: usize,
  featureCount: usize,
  columns: usize,
  rowBins: usize,
  tried: usize,
  scratch: usize,
): usize {
  tableRows = rows;
  features = featureCount;
  byColumn = columns;
  byRow = rowBins;
  triedFeatures = tried;
  rules = changetype<SplitRules>(scratch);
  split = changetype<GroupSplit>(scratch + RECORD_BYTES);
  ranks = scratch + 2 * RECORD_BYTES;
  histograms = ranks + 4 * MOST_RANKED_ROWS;
  classSums = histograms + scores * GROUP_BYTES;
  picked = classSums + 32 * scores;
  order = picked + 4 * rows;
  return order + 4 * features - scratch;
}

export function restartFinder(minLeafRows: i32): void {
  rules.l1 = 0;
  rules.l2 = 0;
  rules.leastRows = minLeafRows;
  rules.leastHessian = 1;
  for (let feature: usize = 0; feature < features; feature++) store<usize>(order + 4 * feature, feature);
}

function drawFeature(place: usize): void {
  const other = order + 4 * (place + randomBelow(features - place));
  const feature = load<usize>(other);
  store<usize>(other, load<usize>(order + 4 * place));
  store<usize>(order + 4 * place, feature);
}

/** A group of fewer than four features repeats its last. */
function pickBins(node: Leaf, group: usize, count: usize): void {
  const last = group + 4 * (count - 1);
  const first = binsOf(load<usize>(group), node.rows);
  const second = binsOf(load<usize>(min(group + 4, last)), node.rows);
  const third = binsOf(load<usize>(min(group + 8, last)), node.rows);
  const fourth = binsOf(load<usize>(last), node.rows);
  const stride = strideOf(node.rows);
  for (let cell = node.begin, end = node.end, to = picked; cell < end; cell += CELL_BYTES, to += 4) {
    const at = load<usize>(cell, 12) * stride;
    const front = (<u32>load<u8>(first + at)) | ((<u32>load<u8>(second + at)) << 8);
    store<u32>(to, front | ((<u32>load<u8>(third + at)) << 16) | ((<u32>load<u8>(fourth + at)) << 24));
  }
}

/** A bin's rank is the number of the node's rows in lower bins. */
function rankBins(rows: usize): void {
  const end = picked + 4 * rows;
  for (let at: usize = 0; at < 4 * rows; at += 16) {
    const own = v128.load(picked + at);
    let notLower = i8x16.splat(<i8>rows);
    for (let other = picked; other < end; other += 4) {
      notLower = i8x16.add(notLower, i8x16.le_u(own, v128.load32_splat(other)));
    }
    v128.store(ranks + at, notLower);
  }
}

function binOfRank(lane: usize, rank: i32): i32 {
  while (<i32>load<u8>(ranks + lane) !== rank) lane += GROUP_FEATURES;
  return load<u8>(picked + lane);
}

function searchGroup(node: Leaf, rowBins: usize, bins: usize, count: usize): void {
  for (let k: usize = 0; k < scores; k++) clear(histograms + k * GROUP_BYTES, bins);
  const classStride: usize = scores === 1 ? 0 : GROUP_BYTES;
  for (
    let cell = node.begin, end = node.end, base = histograms;
    cell < end;
    cell += CELL_BYTES, rowBins += 4
  ) {
    const histogram = base + load<usize>(cell) * classStride;
    inline.always(addRow(histogram, v128.load(cell), load<u32>(rowBins)));
  }
  const usable = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(<i32>count));
  if (scores === 1) search(histograms, bins, usable, node, rules, split);
  else searchClasses(histograms, scores, totals, classSums, bins, usable, node, rules, split);
}

/** Writes the node's feature, bin and gain. More features are drawn for as long as none offers a split. */
export function findSplit(node: Leaf): bool {
  if (node.rows < 2 * rules.leastRows) return false;
  if (scores > 1) totalTargets(node);
  const isRanked = node.rows <= MOST_RANKED_ROWS;
  let best: f32 = 0;
  node.toBeat = 0;
  for (let drawn: usize = 0; drawn < features && (drawn < triedFeatures || best === 0);) {
    const count = min<usize>(GROUP_FEATURES, (drawn < triedFeatures ? triedFeatures : features) - drawn);
    const group = order + 4 * drawn;
    for (const end = drawn + count; drawn < end; drawn++) drawFeature(drawn);
    pickBins(node, group, count);
    if (isRanked) rankBins(node.rows);
    searchGroup(node, isRanked ? ranks : picked, isRanked ? node.rows : BINS, count);
    if (split.merit <= best) continue;
    best = split.merit;
    node.feature = load<i32>(group + 4 * split.lane);
    node.bin = isRanked ? binOfRank(split.lane, split.bin) : split.bin;
  }
  node.gain = <f64>best * <f64>node.hessian * gainUnit;
  return best > 0;
}
