import type { Model } from '#quant/models/models';
import type { FittedNetwork } from '#quant/networks/network';
import { neighbourScores, rbfScores } from './distance-scores';
import type { GraphBuilder } from './graph-builder';
import { linearScores } from './linear-scores';
import { treeSums } from './tree-scores';

/** What the learner's `scores` gives, as float64 [N, scores]. */
export function learnerScores(
  graph: GraphBuilder,
  features: string,
  model: Exclude<Model, FittedNetwork>,
): string {
  switch (model.type) {
    case 'linear':
    case 'logistic':
      return linearScores(graph, features, model);
    case 'knn':
      return neighbourScores(graph, features, model);
    case 'svm':
      return model.kernel === 'rbf'
        ? rbfScores(graph, features, model)
        : linearScores(graph, features, model);
    case 'tree':
    case 'randomForest': {
      const scores = [...Array(model.scoreCount).keys()];
      const trees = model.trees.map((tree) => ({ tree, scores }));
      const sums = treeSums(
        graph,
        features,
        trees,
        scores.map(() => 0),
      );
      return graph.node('Div', [sums, graph.doubles('tree_count', [trees.length])]);
    }
    case 'gradientBoosting': {
      const trees = model.trees.flatMap((grown, score) => grown.map((tree) => ({ tree, scores: [score] })));
      return treeSums(graph, features, trees, model.bases);
    }
  }
}
