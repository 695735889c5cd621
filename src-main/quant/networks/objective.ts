import type { NetworkSettings } from '#shared/schema/networks';
import { priorScores } from '../models/row-loss';
import type { TrainingTable } from '../models/training-table';
import { mixtureLoss, priorMixtureScores } from './mixture';

/** The loss of a watched row whose class the training rows lack. */
const UNSEEN_LOSS = -Math.log(1e-15);

/** What a network's last layer is for. */
export interface Objective {
  /** The scores that fit the training rows without reading them. */
  prior: number[];
  /** The loss of one row, as the curve shows it. Writes a gradient by each score. */
  loss(scores: Float32Array, target: number, gradient: Float32Array): number;
}

function binaryLoss(scores: Float32Array, target: number, gradient: Float32Array): number {
  const score = scores[0];
  gradient[0] = 1 / (1 + Math.exp(-score)) - target;
  return target < 0
    ? UNSEEN_LOSS
    : Math.max(score, 0) - score * target + Math.log1p(Math.exp(-Math.abs(score)));
}

function softmaxLoss(scores: Float32Array, target: number, gradient: Float32Array): number {
  let highest = -Infinity;
  for (let k = 0; k < scores.length; k++) highest = Math.max(highest, scores[k]);
  let sum = 0;
  for (let k = 0; k < scores.length; k++) sum += gradient[k] = Math.exp(scores[k] - highest);
  for (let k = 0; k < scores.length; k++) gradient[k] = gradient[k] / sum - Number(k === target);
  return target < 0 ? UNSEEN_LOSS : highest + Math.log(sum) - scores[target];
}

export function objectiveOf(settings: NetworkSettings, table: TrainingTable): Objective {
  if (settings.type === 'mixtureDensity')
    return { prior: priorMixtureScores(settings.components), loss: mixtureLoss };
  const prior = priorScores(table);
  if (table.classCount > 0) return { prior, loss: prior.length === 1 ? binaryLoss : softmaxLoss };
  return {
    prior,
    loss(scores, target, gradient) {
      gradient[0] = scores[0] - target;
      return (table.targetSpread * gradient[0]) ** 2;
    },
  };
}

/** The weighted sum of some rows' losses, and the gradient of their weighted mean if weights average 1. */
export function batchLoss(
  { loss, prior }: Objective,
  scores: Float32Array,
  targets: Float64Array,
  weights: Float32Array,
): { sum: number; gradient: Float32Array } {
  const width = prior.length;
  const gradient = new Float32Array(scores.length);
  const [own, ownGradient] = [new Float32Array(width), new Float32Array(width)];
  let sum = 0;
  for (let row = 0; row < targets.length; row++) {
    for (let k = 0; k < width; k++) own[k] = scores[row * width + k];
    sum += weights[row] * loss(own, targets[row], ownGradient);
    for (let k = 0; k < width; k++)
      gradient[row * width + k] = (weights[row] * ownGradient[k]) / targets.length;
  }
  return { sum, gradient };
}
