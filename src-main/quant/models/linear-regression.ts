import type { LinearSettings } from '#shared/schema/models';
import type { Learner } from './learner';
import { leastSquares } from './linear/least-squares';
import { linearScores, type LinearScores } from './linear/linear-scores';
import { standardiser } from './linear/standardiser';

/** Minimises the summed, weighted squared error plus l2 times the squared coefficients of standardised features. */
export const linearRegression: Learner<LinearSettings, LinearScores & { type: 'linear' }> = {
  tasks: ['regression'],
  needsScaling: false,
  link: 'logOdds',

  prepare({ l2 }, workshop) {
    const { features, targets, weights, trainRows } = workshop.table;
    const { means, scales, run: measure } = standardiser(workshop, 'measure');
    const solve = leastSquares(workshop, {
      rows: trainRows,
      columns: features.length,
      ridge: l2,
      read(column, first, values) {
        const isTarget = column === features.length;
        const [source, mean, scale] = isTarget
          ? [targets, 0, 1]
          : [features[column], means[column], scales[column]];
        values.set(source.subarray(first, first + values.length));
        for (let row = 0; row < values.length; row++) {
          values[row] = (values[row] - mean) * scale * Math.sqrt(weights[first + row]);
        }
      },
    });

    return (onStep) => {
      const standardisation = measure();
      const coefficients = solve((fraction) => onStep(null, fraction));
      // The features and the targets are both centred.
      return {
        fitted: { type: 'linear', ...standardisation, coefficients: [coefficients], intercepts: [0] },
      };
    };
  },

  scores: linearScores,
  explain: ({ coefficients }) => ({ coefficients }),
};
