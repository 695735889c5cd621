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
  values: number[];
}

/** Adds to each row's score the value of its leaf. */
export function addTree(tree: Tree, columns: FeatureColumns, scores: Float32Array): void {
  const { features, thresholds, left, right, values } = tree;
  const root = features.length > 0 ? 0 : ~0;
  for (let row = 0; row < scores.length; row++) {
    let node = root;
    while (node >= 0) node = columns[features[node]][row] <= thresholds[node] ? left[node] : right[node];
    scores[row] += values[~node];
  }
}
