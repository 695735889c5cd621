import type { LogisticSettings } from '#shared/schema/models';
import type { Learner } from './learner';
import { correlationSolvers, type CorrelationSolver } from './linear/correlation-solver';
import { linearObjective } from './linear/linear-objective';
import { minimise } from './linear/minimise';
import { standardiser, type Standardisation } from './linear/standardiser';
import { priorScores, RowLoss } from './row-loss';
import { priorShares } from './training-table';

export interface LinearScores extends Standardisation {
  type: 'logistic';
  /** For each score, a coefficient for each standardised feature. */
  coefficients: number[][];
  intercepts: number[];
}

/** Few enough that a block's features are still in the cache when the gradient reads them again. */
const BLOCK_ROWS = 1024;

/** Adding the same to every class's score changes no probability, so such moves are taken out. */
function withoutCommonShift(vector: Float64Array, scores: number): Float64Array {
  if (scores === 1) return vector;
  const width = vector.length / scores;
  const means = new Float64Array(width);
  vector.forEach((value, index) => (means[index % width] += value / scores));
  return vector.map((value, index) => value - means[index % width]);
}

/** Divides by the Hessian at the start, where every row has the same probabilities. */
function precondition(
  vector: Float64Array,
  curvatures: number[],
  solvers: CorrelationSolver[],
): Float64Array {
  const width = vector.length / solvers.length;
  const centred = withoutCommonShift(vector, solvers.length);
  const solved = solvers.flatMap((solve, k) => {
    const intercept = (k + 1) * width - 1;
    const part = [...solve(centred.subarray(k * width, intercept)), centred[intercept]];
    return part.map((value) => value / curvatures[k]);
  });
  return withoutCommonShift(Float64Array.from(solved), solvers.length);
}

/** Minimises the summed, weighted log loss plus l2 / 2 times the squared coefficients. */
export const logistic: Learner<LogisticSettings, LinearScores> = {
  tasks: ['classification'],
  needsScaling: false,
  link: 'logOdds',

  prepare({ l2 }, workshop) {
    const count = workshop.table.features.length;
    const ridge = l2 / workshop.table.trainWeight;
    const loss = new RowLoss(workshop, BLOCK_ROWS);
    const standardise = standardiser(workshop);
    const solversFor = correlationSolvers(workshop);
    const evaluate = linearObjective(workshop, loss, ridge);

    return async (onStep) => {
      const priors = priorScores(workshop.table);
      const shares = priorShares(workshop.table);
      const standardisation = standardise();
      const curvatures = priors.length === 1 ? [shares[0] * (1 - shares[0])] : shares;
      const solvers = await solversFor(curvatures.map((curvature) => ridge / curvature));
      const best = minimise(
        {
          evaluate,
          precondition: (vector) => precondition(vector, curvatures, solvers),
          onIteration: (fraction) => onStep(loss.losses(), fraction),
        },
        Float64Array.from(priors.flatMap((prior) => [...new Float64Array(count), prior])),
      );
      const parts = priors.map((_, k) => [...best.subarray(k * (count + 1), (k + 1) * (count + 1))]);
      return {
        fitted: {
          type: 'logistic',
          ...standardisation,
          coefficients: parts.map((part) => part.slice(0, count)),
          intercepts: parts.map((part) => part[count]),
        },
      };
    };
  },

  scores({ means, scales, coefficients, intercepts }, features) {
    return intercepts.map((intercept, k) => {
      const scores = new Float64Array(features[0].length).fill(intercept);
      features.forEach((column, feature) => {
        const mean = means[feature];
        const slope = scales[feature] * coefficients[k][feature];
        for (let row = 0; row < scores.length; row++) scores[row] += (column[row] - mean) * slope;
      });
      return scores;
    });
  },

  explain: ({ coefficients }) => ({ coefficients }),
};
