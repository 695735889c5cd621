import type { ModelSettings } from '#shared/schema/models';
import type { NetworkSettings } from '#shared/schema/networks';
import { network } from '../networks/network';
import type { SequenceRows } from '../sequences/sequence-rows';
import { forest } from './forest';
import { gradientBoosting } from './gradient-boosting';
import type { Explanation, FeatureColumns, Learner, Predictor, Traits } from './learner';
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
};

const PREDICTORS = {
  ...LEARNERS,
  softmax: network(['classification'], 'features'),
  mlp: network(['classification', 'regression'], 'features'),
  conv1d: network(['classification', 'regression'], 'sequences'),
  lstm: network(['classification', 'regression'], 'sequences'),
  mixtureDensity: network(['regression'], 'features'),
} satisfies Record<ModelSettings['type'], unknown>;

type Fitted = Parameters<(typeof PREDICTORS)[keyof typeof PREDICTORS]['scores']>[0];

export type LearnerSettings = Exclude<ModelSettings, NetworkSettings>;

/** A fitted model: plain data, which JSON keeps exactly. */
export type Model = OutputShape & Fitted;

export function learnerOf(type: LearnerSettings['type']): Learner<LearnerSettings, Fitted> {
  return LEARNERS[type];
}

export function predictorOf(type: ModelSettings['type']): Predictor<Fitted> {
  return PREDICTORS[type];
}

export function traitsOf(type: ModelSettings['type']): Required<Traits> {
  const { tasks, needsScaling, takesSequences = false } = predictorOf(type);
  return { tasks, needsScaling, takesSequences };
}

/** Row by row, `classCount` probabilities for each, or one number. A model that takes sequences reads only those. */
export function predict(model: Model, features: FeatureColumns, sequence?: SequenceRows): Float64Array {
  const { link, scores } = predictorOf(model.type);
  return outputsOf(model, link, scores(model, features, sequence));
}

export function explainModel(model: Model): Explanation {
  return predictorOf(model.type).explain(model);
}
