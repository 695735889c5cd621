import { scratchArena } from '../../kernels/arena';
import { centred } from '../distances/centred-rows';
import type { FeatureColumns } from '../learner';
import { preciseVectors } from '../linear/precise-vectors';

/** A score is its intercept plus, for each landmark, a coefficient times exp(-gamma × squared distance). */
export interface RbfScores {
  gamma: number;
  /** Distances are measured on the features less these. */
  centres: number[];
  /** A centred row for each. */
  landmarks: number[][];
  coefficients: number[][];
  intercepts: number[];
}

/** In float64, as the coefficients of close landmarks are large and cancel. */
export function rbfScores(model: RbfScores, features: FeatureColumns): Float64Array[] {
  const { gamma, centres, landmarks, coefficients, intercepts } = model;
  const { layOut, squaredDistance } = preciseVectors(scratchArena());
  const [own, ...points] = layOut(landmarks.length + 1, centres.length).map((point) => point.fill(0));
  points.forEach((point, landmark) => point.set(landmarks[landmark]));
  const scores = intercepts.map((intercept) => new Float64Array(features[0].length).fill(intercept));
  for (let row = 0; row < features[0].length; row++) {
    features.forEach((column, feature) => (own[feature] = centred(column[row], centres[feature])));
    for (let landmark = 0; landmark < points.length; landmark++) {
      const nearness = Math.exp(-gamma * squaredDistance(own, points[landmark]));
      for (let k = 0; k < scores.length; k++) scores[k][row] += coefficients[k][landmark] * nearness;
    }
  }
  return scores;
}
