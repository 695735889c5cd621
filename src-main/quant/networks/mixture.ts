import { normalCdf, normalQuantile } from '../statistics/normal';

/** In deviations of the label. Without a floor, a component would shrink onto a repeated value, such as a return of 0. */
export const LEAST_DEVIATION = 0.01;
/** A weight's log odds, a mean and a raw deviation. */
export const SCORES_A_COMPONENT = 3;

const HALF_LOG_TWO_PI = Math.log(2 * Math.PI) / 2;
const HALVINGS = 32;

/** A mixture of normal distributions (Bishop 1994). */
export interface Mixture {
  weights: number[];
  means: number[];
  deviations: number[];
}

const softplus = (raw: number): number => Math.max(raw, 0) + Math.log1p(Math.exp(-Math.abs(raw)));

/** Turns log odds into shares in place, and returns the log of the sum of their exponentials. */
function normalise(values: number[]): number {
  const highest = Math.max(...values);
  let sum = 0;
  for (let k = 0; k < values.length; k++) sum += values[k] = Math.exp(values[k] - highest);
  for (let k = 0; k < values.length; k++) values[k] /= sum;
  return highest + Math.log(sum);
}

/** @param scores Of one row: all the log odds, then all the means, then all the raw deviations. */
export function mixtureOf(scores: Float32Array): Mixture {
  const count = scores.length / SCORES_A_COMPONENT;
  const mixture: Mixture = { weights: [], means: [], deviations: [] };
  for (let k = 0; k < count; k++) {
    mixture.weights.push(scores[k]);
    mixture.means.push(scores[count + k]);
    mixture.deviations.push(LEAST_DEVIATION + softplus(scores[2 * count + k]));
  }
  normalise(mixture.weights);
  return mixture;
}

/** Equal components about 0, from narrow to wide: were they alike, they would learn alike. */
export function priorMixtureScores(count: number): number[] {
  const deviations = Array.from({ length: count }, (_, k) => 3 ** ((k + 0.5) / count - 0.5));
  return [...Array(2 * count).fill(0), ...deviations.map((deviation) => Math.log(Math.expm1(deviation)))];
}

/** The negative log likelihood of a target. Writes its gradient by each score. */
export function mixtureLoss(scores: Float32Array, target: number, gradient: Float32Array): number {
  const { weights, means, deviations } = mixtureOf(scores);
  const count = weights.length;
  const gaps = means.map((mean, k) => (target - mean) / deviations[k]);
  const shares = gaps.map((gap, k) => Math.log(weights[k] / deviations[k]) - (gap * gap) / 2);
  const logDensity = normalise(shares) - HALF_LOG_TWO_PI;
  for (let k = 0; k < count; k++) {
    const pull = shares[k] / deviations[k];
    gradient[k] = weights[k] - shares[k];
    gradient[count + k] = -pull * gaps[k];
    gradient[2 * count + k] = (pull * (1 - gaps[k] ** 2)) / (1 + Math.exp(-scores[2 * count + k]));
  }
  return -logDensity;
}

export function mixtureMoments({ weights, means, deviations }: Mixture): { mean: number; deviation: number } {
  const mean = weights.reduce((sum, weight, k) => sum + weight * means[k], 0);
  const variance = weights.reduce(
    (sum, weight, k) => sum + weight * (deviations[k] ** 2 + (means[k] - mean) ** 2),
    0,
  );
  return { mean, deviation: Math.sqrt(variance) };
}

/** By bisection, between the least and the greatest of the components' own quantiles. */
export function mixtureQuantile({ weights, means, deviations }: Mixture, chance: number): number {
  const score = normalQuantile(chance);
  const own = means.map((mean, k) => mean + score * deviations[k]);
  let [low, high] = [Math.min(...own), Math.max(...own)];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    let below = 0;
    for (let k = 0; k < weights.length; k++)
      below += weights[k] * normalCdf((middle - means[k]) / deviations[k]);
    if (below < chance) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
