import type { GradientBoostingSettings } from '#shared/schema/models';
import type { Learner } from './learner';
import { LogLoss } from './log-loss';
import { binnedFeatures } from './trees/binned-features';
import { addTree, type Tree } from './trees/tree';
import { treeGrower } from './trees/tree-grower';

export interface BoostedTrees {
  type: 'gradientBoosting';
  /** Each score is its base plus its own trees, summed in float32. */
  bases: number[];
  trees: Tree[][];
}

const BLOCK_ROWS = 2048;

/** In log odds. A few rows of a rare class have almost no curvature, and would be sent far past certainty. */
const LONGEST_STEP = 10;

/** Newton boosting of the log loss (Friedman, 2001), with one tree a round for each score. */
export const gradientBoosting: Learner<GradientBoostingSettings, BoostedTrees> = {
  prepare({ trees: rounds, leaves, minLeafRows, learningRate, l2 }, workshop) {
    const { table, crew } = workshop;
    const loss = new LogLoss(workshop, BLOCK_ROWS);
    const { scores, gradients, hessians } = loss;
    const evaluate = crew.loop(loss.blocks.length, (block) => loss.evaluate(block));
    // K scores have K - 1 degrees of freedom, so each one's curvature counts K / (K - 1) times.
    const redundancy = scores.length === 1 ? 1 : scores.length / (scores.length - 1);
    const binned = binnedFeatures(workshop);
    const grow = treeGrower(workshop, binned, { leaves, minLeafRows, l2: l2 / redundancy, leafValue });

    function leafValue(gradient: number, hessian: number): number {
      const step = gradient === 0 ? 0 : -gradient / (redundancy * hessian + l2);
      return learningRate * Math.max(-LONGEST_STEP, Math.min(step, LONGEST_STEP));
    }

    return (onStep) => {
      binned.compute();
      const bases = loss.priorScores.map(Math.fround);
      const trees: Tree[][] = bases.map(() => []);
      scores.forEach((column, k) => column.fill(bases[k]));
      evaluate();
      for (let round = 1; round <= rounds; round++) {
        trees.forEach((grown, k) => grown.push(grow(gradients[k], hessians[k], scores[k])));
        evaluate();
        onStep(loss.losses(), round / rounds);
      }
      const { validationStart: start, validationRows } = table;
      return {
        fitted: { type: 'gradientBoosting', bases, trees },
        validationScores: scores.map((column) => column.subarray(start, start + validationRows)),
      };
    };
  },

  scores({ bases, trees }, features) {
    return bases.map((base, k) => {
      const scores = new Float32Array(features[0].length).fill(base);
      for (const tree of trees[k]) addTree(tree, features, scores);
      return scores;
    });
  },
};
