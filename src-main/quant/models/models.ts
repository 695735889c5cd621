import { InputError } from '#shared/input-error';
import type { ModelSettings } from '#shared/schema/models';
import { gradientBoosting } from './gradient-boosting';
import type { Explanation, FeatureColumns, Learner, Traits } from './learner';
import { logistic } from './logistic';
import { outputsOf, type OutputShape } from './outputs';

const LEARNERS = { logistic, gradientBoosting };

type Fitted = Parameters<(typeof LEARNERS)[keyof typeof LEARNERS]['scores']>[0];

/** A fitted model: plain data, which JSON keeps exactly. */
export type Model = OutputShape & Fitted;

export function learnerOf(type: ModelSettings['type']): Learner<ModelSettings, Fitted> {
  if (type !== 'logistic' && type !== 'gradientBoosting') {
    throw new InputError(`The ${type} model cannot be trained yet. Choose another type.`, 'models');
  }
  return LEARNERS[type];
}

export function traitsOf(type: ModelSettings['type']): Traits {
  const { tasks, needsScaling } = learnerOf(type);
  return { tasks, needsScaling };
}

/** Row by row, `classCount` probabilities for each, or one number. */
export function predict(model: Model, features: FeatureColumns): Float64Array {
  const { link, scores } = learnerOf(model.type);
  return outputsOf(model, link, scores(model, features));
}

export function explainModel(model: Model): Explanation {
  return learnerOf(model.type).explain(model);
}
