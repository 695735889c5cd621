import type { FeatureColumns } from '../learner';
import type { Standardisation } from './standardiser';

export interface LinearWeights {
  /** For each score, a coefficient for each standardised feature. */
  coefficients: number[][];
  intercepts: number[];
}

export type LinearScores = Standardisation & LinearWeights;

export function linearScores(
  { means, scales, coefficients, intercepts }: LinearScores,
  features: FeatureColumns,
): Float64Array[] {
  return intercepts.map((intercept, k) => {
    const scores = new Float64Array(features[0].length).fill(intercept);
    features.forEach((column, feature) => {
      const mean = means[feature];
      const slope = scales[feature] * coefficients[k][feature];
      for (let row = 0; row < scores.length; row++) scores[row] += (column[row] - mean) * slope;
    });
    return scores;
  });
}
