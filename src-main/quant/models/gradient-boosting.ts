import type { GradientBoostingSettings } from '#shared/schema/models';
import type { Learner } from './learner';
import { countOf, markSample, randomStream } from './random-stream';
import { priorScores, RowLoss } from './row-loss';
import { watchedPart } from './training-table';
import { binnedFeatures } from './trees/binned-features';
import { gainShares, sumOfTrees, type GrownTree, type Tree } from './trees/tree';
import { treeGrower } from './trees/tree-grower';

export interface BoostedTrees {
  type: 'gradientBoosting';
  /** Each score is its base plus its own trees, summed in float32. */
  bases: number[];
  trees: Tree[][];
  gain: number[];
}

const BLOCK_ROWS = 2048;

/** In log odds. A few rows of a rare class have almost no curvature, and would be sent far past certainty. */
const LONGEST_STEP = 10;

/** Newton boosting of the log loss or the squared error (Friedman, 2001), with one tree a round for each score. */
export const gradientBoosting: Learner<GradientBoostingSettings, BoostedTrees> = {
  tasks: ['classification', 'regression'],
  needsScaling: false,
  link: 'logOdds',

  prepare(settings, workshop) {
    const { trees: rounds, learningRate, l1, l2, minGain, rowShare, featureShare, earlyStopping } = settings;
    const { table, crew, seed } = workshop;
    const loss = new RowLoss(workshop, BLOCK_ROWS);
    const { scores, gradients, hessians } = loss;
    const evaluate = crew.loop(loss.blocks.length, (block) => loss.evaluate(block));
    // K scores have K - 1 degrees of freedom, so each one's curvature counts K / (K - 1) times.
    const redundancy = scores.length === 1 ? 1 : scores.length / (scores.length - 1);
    const longestStep = table.classCount === 0 ? Infinity : LONGEST_STEP;
    const binned = binnedFeatures(workshop, 'groups');
    const { grow, usedRows, usedFeatures } = treeGrower(workshop, binned, {
      ...settings,
      l2: l2 / redundancy,
      minGain: minGain * redundancy,
      leafValue,
    });

    function leafValue(gradient: number, hessian: number): number {
      const pull = Math.sign(gradient) * Math.max(Math.abs(gradient) - l1, 0);
      const step = pull === 0 ? 0 : -pull / (redundancy * hessian + l2);
      return learningRate * Math.max(-longestStep, Math.min(step, longestStep));
    }

    return (onStep) => {
      binned.compute();
      const random = randomStream(seed);
      const bases = priorScores(table).map(Math.fround);
      const grown: GrownTree[][] = bases.map(() => []);
      const watchedScores = scores.map((column) => watchedPart(table, column));
      let best = { round: 0, loss: Infinity, scores: watchedScores };
      scores.forEach((column, k) => column.fill(bases[k]));
      usedRows.fill(1);
      evaluate();
      for (let round = 1; round <= rounds && round - best.round <= (earlyStopping ?? 1); round++) {
        if (rowShare < 1) markSample(usedRows, countOf(rowShare, usedRows.length), random);
        grown.forEach((trees, k) => {
          markSample(usedFeatures, countOf(featureShare, usedFeatures.length), random);
          trees.push(grow(gradients[k], hessians[k], scores[k]));
        });
        evaluate();
        const losses = loss.losses();
        onStep(losses, round / rounds);
        if (!earlyStopping || losses.validation === null) best.round = round;
        else if (round === 1 || losses.validation < best.loss) {
          best = { round, loss: losses.validation, scores: watchedScores.map((column) => column.slice()) };
        }
      }
      const kept = grown.map((trees) => trees.slice(0, best.round));
      const trees = kept.map((ofScore) => ofScore.map(({ tree }) => tree));
      const gain = gainShares(kept.flat(), table.features.length);
      return { fitted: { type: 'gradientBoosting', bases, trees, gain }, validationScores: best.scores };
    };
  },

  scores: ({ bases, trees }, features) =>
    bases.flatMap((base, k) =>
      sumOfTrees(trees[k], features, [new Float32Array(features[0].length).fill(base)]),
    ),

  explain: ({ gain }) => ({ gain }),
};
