import type { Tree } from '#quant/models/trees/tree';
import { DOUBLE, MACHINE_LEARNING, type GraphBuilder } from './graph-builder';

/** Encoding takes far more memory than its result, so a large forest is a sum of ensembles of about this size. */
const LEAVES_AN_ENSEMBLE = 50_000;
const BRANCH = Buffer.from('BRANCH_LEQ');
const LEAF = Buffer.from('LEAF');

export interface ScoredTree {
  tree: Tree;
  /** The scores that each leaf has a value for. */
  scores: number[];
}

function ensemble(graph: GraphBuilder, features: string, trees: ScoredTree[], bases: number[]): string {
  const list = (): number[] => [];
  const nodes = { trees: list(), ids: list(), features: list(), values: list(), left: list(), right: list() };
  const leaves = { trees: list(), ids: list(), scores: list(), values: list() };
  const modes: Uint8Array[] = [];
  trees.forEach(({ tree, scores }, treeId) => {
    // A tree's nodes are numbered with its splits first, and then its leaves.
    const splits = tree.features.length;
    const idOf = (child: number): number => (child >= 0 ? child : splits + ~child);
    for (let id = 0; id <= 2 * splits; id++) {
      const isSplit = id < splits;
      modes.push(isSplit ? BRANCH : LEAF);
      nodes.trees.push(treeId);
      nodes.ids.push(id);
      nodes.features.push(isSplit ? tree.features[id] : 0);
      nodes.values.push(isSplit ? tree.thresholds[id] : 0);
      nodes.left.push(isSplit ? idOf(tree.left[id]) : 0);
      nodes.right.push(isSplit ? idOf(tree.right[id]) : 0);
    }
    tree.values.forEach((value, at) => {
      leaves.trees.push(treeId);
      leaves.ids.push(splits + Math.floor(at / scores.length));
      leaves.scores.push(scores[at % scores.length]);
      leaves.values.push(value);
    });
  });

  const sums = graph.node('TreeEnsembleRegressor', [features], {
    domain: MACHINE_LEARNING,
    attributes: {
      n_targets: { int: bases.length },
      base_values: { floats: bases },
      nodes_treeids: { ints: nodes.trees },
      nodes_nodeids: { ints: nodes.ids },
      nodes_modes: { strings: modes },
      nodes_featureids: { ints: nodes.features },
      nodes_values: { floats: nodes.values },
      nodes_truenodeids: { ints: nodes.left },
      nodes_falsenodeids: { ints: nodes.right },
      target_treeids: { ints: leaves.trees },
      target_nodeids: { ints: leaves.ids },
      target_ids: { ints: leaves.scores },
      target_weights: { floats: leaves.values },
    },
  });
  return graph.cast(sums, DOUBLE);
}

/** Each score's base plus the values of its trees. */
export function treeSums(
  graph: GraphBuilder,
  features: string,
  trees: ScoredTree[],
  bases: number[],
): string {
  const parts: ScoredTree[][] = [];
  let room = 0;
  for (const scored of trees) {
    if (room <= 0) {
      parts.push([]);
      room = LEAVES_AN_ENSEMBLE;
    }
    parts[parts.length - 1].push(scored);
    room -= scored.tree.values.length;
  }
  const zeros = bases.map(() => 0);
  const sums = parts.map((part, place) => ensemble(graph, features, part, place === 0 ? bases : zeros));
  return graph.node('Sum', sums);
}
