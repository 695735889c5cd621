import type { ModelSettings } from '#shared/schema/models';
import { forest } from './forest';
import { gradientBoosting } from './gradient-boosting';
import type { Explanation, FeatureColumns, Learner, Traits } from './learner';
import { linearRegression } from './linear-regression';
import { logistic } from './logistic';
import { nearestNeighbours } from './nearest-neighbours';
import { outputsOf, type OutputShape } from './outputs';
import { supportVectorMachine } from './support-vector-machine';

const LEARNERS = {
  linear: linearRegression,
  logistic,
  knn: nearestNeighbours,
  svm: supportVectorMachine,
  tree: forest,
  randomForest: forest,
  gradientBoosting,
} satisfies Record<ModelSettings['type'], unknown>;

type Fitted = Parameters<(typeof LEARNERS)[keyof typeof LEARNERS]['scores']>[0];

/** A fitted model: plain data, which JSON keeps exactly. */
export type Model = OutputShape & Fitted;

export function learnerOf(type: ModelSettings['type']): Learner<ModelSettings, Fitted> {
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
