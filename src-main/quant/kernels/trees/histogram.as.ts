// The histogram of one leaf for one group of features. Sums are integers, so subtracting them is exact.

import { BIN_BYTES, BINS, CELL_BYTES, GROUP_BYTES, GROUP_FEATURES } from './histogram-layout';
import { GroupSplit, Leaf, SplitRules } from './leaf.as';

/** What the magnitudes of all rows add up to as integers: half of int32's range, leaving room for rounding. */
export const INTEGER_TOTAL = <f64>(1 << 30);

/** Leaves room for rounding, so that a quick test never turns away a split that the exact one would take. */
const NEARLY: f32 = 0.9999;

/** The four bins, a byte each, of the row that a cell belongs to. */
function binsOf(cell: usize, grouped: usize): u32 {
  return load<u32>(grouped + load<usize>(cell, 12) * GROUP_FEATURES);
}

export function addRow(histogram: usize, cell: v128, bins: u32): void {
  const first = histogram + (bins & 255) * BIN_BYTES;
  const second = histogram + ((bins >> 8) & 255) * BIN_BYTES;
  const third = histogram + ((bins >> 16) & 255) * BIN_BYTES;
  const fourth = histogram + (bins >> 24) * BIN_BYTES;
  v128.store(first, i32x4.add(cell, v128.load(first)));
  v128.store(second, i32x4.add(cell, v128.load(second, 16)), 16);
  v128.store(third, i32x4.add(cell, v128.load(third, 32)), 32);
  v128.store(fourth, i32x4.add(cell, v128.load(fourth, 48)), 48);
}

export function clear(histogram: usize, bins: usize): void {
  const zero = i32x4.splat(0);
  for (let bin = histogram; bin < histogram + bins * BIN_BYTES; bin += BIN_BYTES) {
    v128.store(bin, zero);
    v128.store(bin, zero, 16);
    v128.store(bin, zero, 32);
    v128.store(bin, zero, 48);
  }
}

export function build(histogram: usize, cells: usize, rows: usize, grouped: usize): void {
  clear(histogram, BINS);
  const end = cells + rows * CELL_BYTES;
  for (; cells + 4 * CELL_BYTES <= end; cells += 4 * CELL_BYTES) {
    // Fetching the bins of several rows first overlaps their cache misses.
    const first = binsOf(cells, grouped);
    const second = binsOf(cells + CELL_BYTES, grouped);
    const third = binsOf(cells + 2 * CELL_BYTES, grouped);
    const fourth = binsOf(cells + 3 * CELL_BYTES, grouped);
    inline.always(addRow(histogram, v128.load(cells), first));
    inline.always(addRow(histogram, v128.load(cells, CELL_BYTES), second));
    inline.always(addRow(histogram, v128.load(cells, 2 * CELL_BYTES), third));
    inline.always(addRow(histogram, v128.load(cells, 3 * CELL_BYTES), fourth));
  }
  for (; cells < end; cells += CELL_BYTES) {
    inline.always(addRow(histogram, v128.load(cells), binsOf(cells, grouped)));
  }
}

/** Turns a parent's histogram into that of its other child. */
export function subtract(parent: usize, child: usize): void {
  for (const end = parent + GROUP_BYTES; parent < end; parent += BIN_BYTES, child += BIN_BYTES) {
    v128.store(parent, i32x4.sub(v128.load(parent), v128.load(child)));
    v128.store(parent, i32x4.sub(v128.load(parent, 16), v128.load(child, 16)), 16);
    v128.store(parent, i32x4.sub(v128.load(parent, 32), v128.load(child, 32)), 32);
    v128.store(parent, i32x4.sub(v128.load(parent, 48), v128.load(child, 48)), 48);
  }
}

export function highestLane(lanes: v128): v128 {
  const pairs = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

/** The lanes in which both sides have at least `least` of the total. */
export function bothHave(least: v128, left: v128, total: v128): v128 {
  return i32x4.ge_s(i32x4.min_s(left, i32x4.sub(total, left)), least);
}

export function laneOf(value: v128, lanes: v128): i32 {
  return ctz(i32x4.bitmask(f32x4.eq(lanes, value)));
}

/** The square of what is left of each gradient after the L1 penalty. */
function shrunkSquares(gradients: v128, l1: f32): v128 {
  const size = f32x4.sub(f32x4.abs(f32x4.convert_i32x4_s(gradients)), f32x4.splat(l1));
  const left = f32x4.pmax(size, f32x4.splat(0));
  return f32x4.mul(left, left);
}

/** What takes the place of (g - G a / (a + b))² when each of the three gradients is shrunk. */
function shrunkExcess(gradients: v128, total: i32, left: v128, right: v128, l1: f32): v128 {
  const both = f32x4.add(left, right);
  const leftShare = f32x4.div(left, both);
  const rightShare = f32x4.div(right, both);
  const sides = f32x4.add(
    f32x4.mul(shrunkSquares(gradients, l1), rightShare),
    f32x4.mul(shrunkSquares(i32x4.sub(i32x4.splat(total), gradients), l1), leftShare),
  );
  return f32x4.sub(sides, f32x4.mul(shrunkSquares(i32x4.splat(total), l1), f32x4.mul(leftShare, rightShare)));
}

/**
 * Records the split of highest merit, which is 0 if there is none. With a and b the sides' hessians plus l2,
 * and g the left side's part of the gradient G, merit is (g - G a / (a + b))² / (a b). That ranks splits
 * as the usual g² / a + (G - g)² / b does, without its cancellation. `usable` masks the group's features.
 *
 * The leaf's `toBeat` spares looking closely at most splits. Threads race to raise it, but it stays below the
 * highest merit of all, so the order in which they run never changes the split that wins.
 */
export function search(
  histogram: usize,
  bins: usize,
  usable: v128,
  leaf: Leaf,
  rules: SplitRules,
  split: GroupSplit,
): void {
  split.merit = 0;
  if (leaf.rows < 2 * rules.leastRows) return;
  const penalty = f32x4.splat(<f32>rules.l2);
  const slope = f32x4.splat(<f32>(<f64>leaf.gradient / (<f64>leaf.hessian + 2 * rules.l2)));
  const l1 = rules.l1;
  const allGradients = leaf.gradient;
  const end = histogram + bins * BIN_BYTES;
  const leastRows = i32x4.splat(rules.leastRows);
  const leastHessian = i32x4.splat(rules.leastHessian);
  const allRows = i32x4.splat(leaf.rows);
  const allHessians = i32x4.splat(leaf.hessian);
  let best = f32x4.splat(leaf.toBeat);
  let nearlyBest = f32x4.mul(best, f32x4.splat(NEARLY));
  let first = i32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  let bin = histogram;
  do {
    first = i32x4.add(first, v128.load(bin));
    second = i32x4.add(second, v128.load(bin, 16));
    third = i32x4.add(third, v128.load(bin, 32));
    fourth = i32x4.add(fourth, v128.load(bin, 48));
    // From here on, each lane is a feature.
    const front = v128.shuffle<i32>(first, second, 0, 4, 1, 5);
    const back = v128.shuffle<i32>(third, fourth, 0, 4, 1, 5);
    const gradients = v128.shuffle<i64>(front, back, 0, 2);
    const hessians = v128.shuffle<i64>(front, back, 1, 3);
    const otherHessians = i32x4.sub(allHessians, hessians);
    const left = f32x4.add(f32x4.convert_i32x4_s(hessians), penalty);
    const right = f32x4.add(f32x4.convert_i32x4_s(otherHessians), penalty);
    const product = f32x4.mul(left, right);
    const excess = f32x4.sub(f32x4.convert_i32x4_s(gradients), f32x4.mul(slope, left));
    let square = f32x4.mul(excess, excess);
    if (l1 > 0) square = inline.always(shrunkExcess(gradients, allGradients, left, right, l1));
    if (!i32x4.bitmask(f32x4.gt(square, f32x4.mul(nearlyBest, product)))) continue;

    const frontCounts = v128.shuffle<i32>(first, second, 2, 6, 3, 7);
    const counts = v128.shuffle<i64>(frontCounts, v128.shuffle<i32>(third, fourth, 2, 6, 3, 7), 0, 2);
    const allowed = v128.and(
      inline.always(bothHave(leastRows, counts, allRows)),
      inline.always(bothHave(leastHessian, hessians, allHessians)),
    );
    const merits = v128.and(f32x4.div(square, product), v128.and(allowed, usable));
    if (!i32x4.bitmask(f32x4.gt(merits, best))) continue;

    best = inline.always(highestLane(merits));
    nearlyBest = f32x4.mul(best, f32x4.splat(NEARLY));
    split.merit = f32x4.extract_lane(best, 0);
    split.lane = inline.always(laneOf(best, merits));
    split.bin = <i32>((bin - histogram) / BIN_BYTES);
    split.gradients = gradients;
    split.hessians = hessians;
    split.rows = counts;
  } while ((bin += BIN_BYTES) < end);
  if (split.merit * NEARLY > leaf.toBeat) leaf.toBeat = split.merit * NEARLY;
}
