import type { SvmSettings } from '#shared/schema/models';
import type { Learner } from './learner';
import { linearScores, type LinearScores } from './linear/linear-scores';
import { marginFit } from './svm/margin-fit';
import { nystromFeatures } from './svm/nystrom-features';
import { rbfScores, type RbfScores } from './svm/rbf-scores';
import { watchedPart } from './training-table';

export type SupportVectorMachine = { type: 'svm' } & (
  ({ kernel: 'linear' } & LinearScores) | ({ kernel: 'rbf' } & RbfScores)
);

/** Roughly the part of an RBF fit that goes into its features. */
const MAPPING_SHARE = 0.3;

/** Solved in the primal (Chapelle, 2007), so the cost grows only as the number of rows does. */
export const supportVectorMachine: Learner<SvmSettings, SupportVectorMachine> = {
  tasks: ['classification', 'regression'],
  needsScaling: true,
  link: 'logOdds',
  smaller: 'Use fewer landmarks, features or events',

  prepare(settings, workshop) {
    if (settings.kernel === 'linear') {
      const fit = marginFit(workshop, settings);
      return (onStep) => ({
        fitted: { type: 'svm', kernel: 'linear', ...fit((fraction) => onStep(null, fraction)) },
      });
    }
    const { table } = workshop;
    const mapped = nystromFeatures(workshop, settings);
    const fit = marginFit({ ...workshop, table: mapped.table }, settings);
    return (onStep) => {
      const inKernelTerms = mapped.compute((fraction) => onStep(null, MAPPING_SHARE * fraction));
      const model = inKernelTerms(fit((fraction) => onStep(null, 1 - (1 - MAPPING_SHARE) * (1 - fraction))));
      const watched = table.features.map((column) => watchedPart(table, column));
      return {
        fitted: { type: 'svm', kernel: 'rbf', ...model },
        validationScores: rbfScores(model, watched),
      };
    };
  },

  scores: (model, features) =>
    model.kernel === 'linear' ? linearScores(model, features) : rbfScores(model, features),

  explain: (model) => (model.kernel === 'linear' ? { coefficients: model.coefficients } : {}),
};
