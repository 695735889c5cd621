import type { ModelSettings } from '#shared/schema/models';
import { classProbabilities, type ModelClasses } from './class-probabilities';
import { gradientBoosting } from './gradient-boosting';
import type { FeatureColumns, Learner } from './learner';
import { logistic } from './logistic';

const LEARNERS = { logistic, gradientBoosting } satisfies Record<ModelSettings['type'], unknown>;

type Fitted = Parameters<(typeof LEARNERS)[ModelSettings['type']]['scores']>[0];

/** A fitted model: plain data, which JSON keeps exactly. */
export type Model = ModelClasses & Fitted;

export function learnerOf(type: ModelSettings['type']): Learner<ModelSettings, Fitted> {
  return LEARNERS[type];
}

/** Row by row, `classCount` probabilities for each. */
export function predictProbabilities(model: Model, features: FeatureColumns): Float64Array {
  return classProbabilities(model, learnerOf(model.type).scores(model, features));
}
