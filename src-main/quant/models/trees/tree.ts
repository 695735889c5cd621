import type { FeatureColumns } from '../learner';

/**
 * Split 0 is the root, unless the tree is a single leaf. A row goes left if its value is at most the threshold.
 * A child is a split's index, or `~index` of a leaf. Thresholds and values are exact in float32.
 */
export interface Tree {
  features: number[];
  thresholds: number[];
  left: number[];
  right: number[];
  /** Leaf by leaf, a value for each score that the tree adds to. */
  values: number[];
}

export interface GrownTree {
  tree: Tree;
  /** What each split gained. */
  gains: Float32Array;
}

/** A kernel writes a tree as these lists, each with room for the most leaves, and then the leaves' values. */
export const SPLIT_LISTS = 5;

export function readTree(lists: Int32Array, mostLeaves: number, leaves: number, scores: number): GrownTree {
  const floats = new Float32Array(lists.buffer, lists.byteOffset, lists.length);
  const list = (from: Int32Array | Float32Array, which: number, length = leaves - 1): number[] => {
    const values: number[] = [];
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    for (let place = 0; place < length; place++) values.push(from[which * mostLeaves + place] + 0);
    return values;
  };
  return {
    tree: {
      features: list(lists, 0),
      thresholds: list(floats, 1),
      left: list(lists, 2),
      right: list(lists, 3),
      values: list(floats, SPLIT_LISTS, leaves * scores),
    },
    gains: floats.slice(4 * mostLeaves, 4 * mostLeaves + leaves - 1),
  };
}

/** Adds to each row's scores the values of its leaves, and returns the scores. */
export function sumOfTrees<Scores extends Float32Array | Float64Array>(
  trees: Tree[],
  columns: FeatureColumns,
  scores: Scores[],
): Scores[] {
  const count = scores.length;
  const rows = scores[0].length;
  for (const { features, thresholds, left, right, values } of trees) {
    const root = features.length > 0 ? 0 : ~0;
    for (let row = 0; row < rows; row++) {
      let node = root;
      while (node >= 0) node = columns[features[node]][row] <= thresholds[node] ? left[node] : right[node];
      for (let k = 0; k < count; k++) scores[k][row] += values[~node * count + k];
    }
  }
  return scores;
}

export function gainShares(grown: GrownTree[], featureCount: number): number[] {
  const sums = new Float64Array(featureCount);
  for (const { tree, gains } of grown) gains.forEach((gain, split) => (sums[tree.features[split]] += gain));
  const total = sums.reduce((sum, gain) => sum + gain, 0);
  return Array.from(sums, (gain) => (total > 0 ? gain / total : 0));
}
