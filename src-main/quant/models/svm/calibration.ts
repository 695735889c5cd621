import { minimise, type Evaluation } from '../linear/minimise';
import { priorScores } from '../row-loss';
import type { TrainingTable } from '../training-table';

/** A score's log odds are slope × its margin + its own offset. */
export interface Calibration {
  slope: number;
  offsets: number[];
}

/** Keeps the slope finite where the margins hardly vary. */
const SLOPE_PENALTY = 0.01;

/**
 * Platt scaling (1999) of margins that were each found without their own row. Its targets stop short of 0 and 1,
 * by less for a class of more rows. Margins that point the wrong way are given no say.
 */
export function calibrate(table: TrainingTable, margins: Float32Array[]): Calibration {
  const { targets, weights, trainRows, trainWeight, classWeights } = table;
  const classCount = classWeights.length;
  // Of two classes, the first has no score.
  const unscored = classCount - margins.length;
  const odds = new Float64Array(classCount);

  function evaluate(point: Float64Array): Evaluation {
    const slope = point[0];
    const gradient = new Float64Array(point.length);
    let value = (SLOPE_PENALTY * slope * slope) / 2;
    gradient[0] = SLOPE_PENALTY * slope;
    for (let row = 0; row < trainRows; row++) {
      const own = targets[row];
      const doubt = 1 / (classWeights[own] + classCount);
      let highest = -Infinity;
      let expected = 0;
      for (let k = 0; k < classCount; k++) {
        odds[k] = k < unscored ? 0 : slope * margins[k - unscored][row] + point[1 + k - unscored];
        highest = Math.max(highest, odds[k]);
        expected += odds[k] * (k === own ? 1 - doubt * (classCount - 1) : doubt);
      }
      let sum = 0;
      for (let k = 0; k < classCount; k++) sum += odds[k] = Math.exp(odds[k] - highest);
      value += weights[row] * (highest + Math.log(sum) - expected);
      for (let k = unscored; k < classCount; k++) {
        const pull = weights[row] * (odds[k] / sum - (k === own ? 1 - doubt * (classCount - 1) : doubt));
        gradient[0] += pull * margins[k - unscored][row];
        gradient[1 + k - unscored] += pull;
      }
    }
    return { point, value: value / trainWeight, gradient: gradient.map((sum) => sum / trainWeight) };
  }

  const priors = priorScores(table);
  const problem = { evaluate, precondition: (vector: Float64Array) => vector, onIteration() {} };
  const [slope, ...offsets] = minimise(problem, Float64Array.of(0, ...priors));
  return slope > 0 ? { slope, offsets } : { slope: 0, offsets: priors };
}
