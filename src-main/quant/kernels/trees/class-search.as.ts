import { BIN_BYTES, GROUP_BYTES } from './histogram-layout';
import { bothHave, highestLane, laneOf } from './histogram.as';
import { GroupSplit, Leaf, SplitRules } from './leaf.as';

/**
 * Like `search`, on a histogram for each class. Its merit is the sum of the classes' own, which ranks splits as
 * Gini impurity does. `totals` has each class's float64 weight, and `scratch` room for two vectors a class.
 */
export function searchClasses(
  histograms: usize,
  classCount: usize,
  totals: usize,
  scratch: usize,
  bins: usize,
  usable: v128,
  leaf: Leaf,
  rules: SplitRules,
  split: GroupSplit,
): void {
  split.merit = 0;
  const scratchEnd = scratch + 32 * classCount;
  for (let sums = scratch; sums < scratchEnd; sums += 32, totals += 8) {
    v128.store(sums, i32x4.splat(0));
    v128.store(sums, f32x4.splat(<f32>(load<f64>(totals) / <f64>leaf.hessian)), 16);
  }
  const leastRows = i32x4.splat(rules.leastRows);
  const allRows = i32x4.splat(leaf.rows);
  let best = f32x4.splat(0);
  let weights = i32x4.splat(0);
  let counts = weights;
  for (let bin: usize = 0; bin < bins; bin++) {
    for (
      let sums = scratch, at = histograms + bin * BIN_BYTES;
      sums < scratchEnd;
      sums += 32, at += GROUP_BYTES
    ) {
      // From here on, each lane is a feature.
      const front = v128.shuffle<i32>(v128.load(at), v128.load(at, 16), 1, 5, 2, 6);
      const back = v128.shuffle<i32>(v128.load(at, 32), v128.load(at, 48), 1, 5, 2, 6);
      const own = v128.shuffle<i64>(front, back, 0, 2);
      v128.store(sums, i32x4.add(v128.load(sums), own));
      weights = i32x4.add(weights, own);
      counts = i32x4.add(counts, v128.shuffle<i64>(front, back, 1, 3));
    }
    const left = f32x4.convert_i32x4_s(weights);
    let squares = f32x4.splat(0);
    for (let sums = scratch; sums < scratchEnd; sums += 32) {
      const excess = f32x4.sub(f32x4.convert_i32x4_s(v128.load(sums)), f32x4.mul(v128.load(sums, 16), left));
      squares = f32x4.add(squares, f32x4.mul(excess, excess));
    }
    const right = f32x4.convert_i32x4_s(i32x4.sub(i32x4.splat(leaf.hessian), weights));
    const allowed = v128.and(inline.always(bothHave(leastRows, counts, allRows)), usable);
    const merits = v128.and(f32x4.div(squares, f32x4.mul(left, right)), allowed);
    if (!i32x4.bitmask(f32x4.gt(merits, best))) continue;
    best = inline.always(highestLane(merits));
    split.merit = f32x4.extract_lane(best, 0);
    split.lane = inline.always(laneOf(best, merits));
    split.bin = <i32>bin;
  }
}
