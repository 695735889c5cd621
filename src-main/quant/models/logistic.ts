import type { LogisticSettings } from '#shared/schema/models';
import type { Learner } from './learner';
import { BLOCK_ROWS, flatPoint, linearProblem, weightsAt } from './linear/linear-problem';
import { linearScores, type LinearScores } from './linear/linear-scores';
import { minimise } from './linear/minimise';
import { standardiser } from './linear/standardiser';
import { priorScores, RowLoss } from './row-loss';
import { priorShares } from './training-table';

/** Adding the same to every class's score changes no probability, so such moves are taken out. */
function withoutCommonShift(vector: Float64Array, scores: number): Float64Array {
  if (scores === 1) return vector;
  const width = vector.length / scores;
  const means = new Float64Array(width);
  vector.forEach((value, index) => (means[index % width] += value / scores));
  return vector.map((value, index) => value - means[index % width]);
}

/** Minimises the summed, weighted log loss plus l2 / 2 times the squared coefficients. */
export const logistic: Learner<LogisticSettings, LinearScores & { type: 'logistic' }> = {
  tasks: ['classification'],
  needsScaling: false,
  link: 'logOdds',

  prepare({ l2 }, workshop) {
    const { table } = workshop;
    const count = table.features.length;
    const loss = new RowLoss(workshop, BLOCK_ROWS);
    const standardise = standardiser(workshop, 'overwrite').run;
    const pose = linearProblem(workshop, loss);

    return (onStep) => {
      const shares = priorShares(table);
      const standardisation = standardise();
      const ridges = table.features.map(() => l2 / table.trainWeight);
      // At the start, where every row has the same probabilities.
      const curvatures = shares.length === 1 ? [shares[0] * (1 - shares[0])] : shares;
      const { evaluate, precondition } = pose(ridges, curvatures);
      const best = minimise(
        {
          evaluate,
          precondition: (vector) =>
            withoutCommonShift(precondition(withoutCommonShift(vector, shares.length)), shares.length),
          onIteration: (fraction) => onStep(loss.losses(), fraction),
        },
        flatPoint(priorScores(table), count),
      );
      return { fitted: { type: 'logistic', ...standardisation, ...weightsAt(best, count) } };
    };
  },

  scores: linearScores,
  explain: ({ coefficients }) => ({ coefficients }),
};
