// Builds the histograms of leaves and finds their best splits, sharing the groups of features among a crew.

import { build, search, subtract } from './histogram.as';
import { BINS, GROUP_BYTES, GROUP_FEATURES } from './histogram-layout';
import { examineGroups, reserve } from './host.as';
import { GroupSplit, Leaf, RECORD_BYTES, SplitRules } from './leaf.as';

/** What the leader tells the crew. */
@unmanaged
class Request {
  rules: SplitRules;
  cells: usize;
  leaf: Leaf;
  sibling: Leaf | null;
}

let groupCount: usize;
let groupedBins: usize;
let groupStride: usize;
/** An int32 for each feature: 1 if the tree may use it, or else 0. */
let usedFeatures: usize;
let request = changetype<Request>(0);
let leafSplits: usize;
let siblingSplits: usize;

export function prepareFinder(groups: usize, grouped: usize, rows: usize, used: usize): void {
  usedFeatures = used;
  groupCount = groups;
  groupedBins = grouped;
  groupStride = rows * GROUP_FEATURES;
  request = changetype<Request>(reserve(RECORD_BYTES));
  leafSplits = reserve(groups * RECORD_BYTES);
  siblingSplits = reserve(groups * RECORD_BYTES);
}

function splitOf(splits: usize, group: usize): GroupSplit {
  return changetype<GroupSplit>(splits + group * RECORD_BYTES);
}

export function examineGroup(group: usize): void {
  const usable = i32x4.neg(v128.load(usedFeatures + 16 * group));
  if (!v128.any_true(usable)) {
    splitOf(leafSplits, group).merit = splitOf(siblingSplits, group).merit = 0;
    return;
  }
  const leaf = request.leaf;
  const histogram = leaf.histogram + group * GROUP_BYTES;
  build(histogram, request.cells, leaf.rows, groupedBins + group * groupStride);
  search(histogram, BINS, usable, leaf, request.rules, splitOf(leafSplits, group));

  const sibling = request.sibling;
  if (!sibling) return;
  const remainder = sibling.histogram + group * GROUP_BYTES;
  subtract(remainder, histogram);
  search(remainder, BINS, usable, sibling, request.rules, splitOf(siblingSplits, group));
}

function chooseSplit(leaf: Leaf, splits: usize, rules: SplitRules): void {
  let bestGroup: usize = 0;
  for (let group: usize = 1; group < groupCount; group++) {
    if (splitOf(splits, group).merit > splitOf(splits, bestGroup).merit) bestGroup = group;
  }
  const best = splitOf(splits, bestGroup);
  const gradient = max(abs(<f64>leaf.gradient) - rules.l1, 0);
  const unsplit = <f64>leaf.hessian + rules.l2;
  const bothSides = unsplit + rules.l2;
  const gain = <f64>best.merit * bothSides + gradient * gradient * (1 / bothSides - 1 / unsplit);
  if (!(gain > rules.leastGain)) return;

  const lane = changetype<usize>(best) + 4 * best.lane;
  leaf.gain = gain;
  leaf.feature = <i32>bestGroup * GROUP_FEATURES + best.lane;
  leaf.bin = best.bin;
  leaf.leftGradient = load<i32>(lane, offsetof<GroupSplit>('gradients'));
  leaf.leftHessian = load<i32>(lane, offsetof<GroupSplit>('hessians'));
  leaf.leftRows = load<i32>(lane, offsetof<GroupSplit>('rows'));
}

/**
 * Finds the best split of a leaf, from the cells of its rows, and of its sibling if that is given.
 * The sibling's histogram must hold their parent's, and costs only a subtraction.
 */
export function examine(leaf: Leaf, cells: usize, sibling: Leaf | null, rules: SplitRules): void {
  request.rules = rules;
  request.cells = cells;
  request.leaf = leaf;
  request.sibling = sibling;
  examineGroups();
  chooseSplit(leaf, leafSplits, rules);
  if (sibling) chooseSplit(sibling, siblingSplits, rules);
}
