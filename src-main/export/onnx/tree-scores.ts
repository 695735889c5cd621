import type { BoostedTrees } from '#quant/models/gradient-boosting';
import type { Tree } from '#quant/models/trees/tree';
import { DOUBLE, MACHINE_LEARNING, type GraphBuilder } from './graph-builder';

interface ScoredTree {
  tree: Tree;
  score: number;
}

/** A tree's nodes are numbered with its splits first, and then its leaves. */
function nodeId({ features }: Tree, child: number): number {
  return child >= 0 ? child : features.length + ~child;
}

export function treeScores(graph: GraphBuilder, features: string, model: BoostedTrees): string {
  const trees: ScoredTree[] = model.trees.flatMap((grown, score) => grown.map((tree) => ({ tree, score })));
  const byNode = <Value>(ofSplits: (tree: Tree) => Value[], ofLeaf: Value): Value[] =>
    trees.flatMap(({ tree }) => [...ofSplits(tree), ...tree.values.map(() => ofLeaf)]);
  const nodeIds = trees.map(({ tree }) => [...Array(tree.features.length + tree.values.length).keys()]);

  const sums = graph.node('TreeEnsembleRegressor', [features], {
    domain: MACHINE_LEARNING,
    attributes: {
      n_targets: { int: model.bases.length },
      base_values: { floats: model.bases },
      nodes_treeids: { ints: nodeIds.flatMap((ids, treeId) => ids.map(() => treeId)) },
      nodes_nodeids: { ints: nodeIds.flat() },
      nodes_modes: { strings: byNode((tree) => tree.features.map(() => 'BRANCH_LEQ'), 'LEAF') },
      nodes_featureids: { ints: byNode((tree) => tree.features, 0) },
      nodes_values: { floats: byNode((tree) => tree.thresholds, 0) },
      nodes_truenodeids: { ints: byNode((tree) => tree.left.map((child) => nodeId(tree, child)), 0) },
      nodes_falsenodeids: { ints: byNode((tree) => tree.right.map((child) => nodeId(tree, child)), 0) },
      target_treeids: { ints: trees.flatMap(({ tree }, treeId) => tree.values.map(() => treeId)) },
      target_nodeids: {
        ints: trees.flatMap(({ tree }) => tree.values.map((_, leaf) => nodeId(tree, ~leaf))),
      },
      target_ids: { ints: trees.flatMap(({ tree, score }) => tree.values.map(() => score)) },
      target_weights: { floats: trees.flatMap(({ tree }) => tree.values) },
    },
  });
  return graph.cast(sums, DOUBLE);
}
