import type { Metrics } from '#shared/results/models';
import { areaUnderCurve } from './auc';
import { mean } from './mean';

export interface Scores {
  metrics: Metrics;
  /** Rows by true class, then by predicted class. */
  confusion: number[][];
  /** For each row, 1 if the prediction was right and 0 if not. */
  hits: Float64Array;
  /** Each row's log loss. */
  losses: Float64Array;
}

/** Each row's most probable class; the lowest, in a tie. `probabilities` is rows × classes. */
export function predictedClasses(probabilities: Float64Array, classCount: number): Uint8Array {
  const predicted = new Uint8Array(probabilities.length / classCount);
  for (let row = 0; row < predicted.length; row++) {
    const first = row * classCount;
    for (let other = 1; other < classCount; other++) {
      if (probabilities[first + other] > probabilities[first + predicted[row]]) predicted[row] = other;
    }
  }
  return predicted;
}

function aucAgainstRest(
  positive: number,
  count: number,
  truth: Uint8Array,
  probabilities: Float64Array,
): number | null {
  const classCount = probabilities.length / truth.length;
  const scores = new Float64Array(truth.length);
  let nextPositive = 0;
  let nextNegative = count;
  for (let row = 0; row < truth.length; row++) {
    scores[truth[row] === positive ? nextPositive++ : nextNegative++] =
      probabilities[row * classCount + positive];
  }
  return areaUnderCurve(scores.subarray(0, count), scores.subarray(count));
}

/** Follows scikit-learn: a ratio over nothing is 0, and a mean over classes leaves out those neither present nor predicted. */
export function scoreClasses(truth: Uint8Array, probabilities: Float64Array, classCount: number): Scores {
  const predicted = predictedClasses(probabilities, classCount);
  const confusion = Array.from({ length: classCount }, () => new Array<number>(classCount).fill(0));
  const hits = new Float64Array(truth.length);
  const losses = new Float64Array(truth.length);
  for (let row = 0; row < truth.length; row++) {
    confusion[truth[row]][predicted[row]]++;
    hits[row] = Number(truth[row] === predicted[row]);
    losses[row] = -Math.log(Math.max(probabilities[row * classCount + truth[row]], Number.EPSILON));
  }
  const classes = confusion
    .map((counts, index) => ({
      index,
      right: counts[index],
      present: counts.reduce((sum, count) => sum + count),
      called: confusion.reduce((sum, others) => sum + others[index], 0),
    }))
    .filter(({ index, present, called }) => (classCount === 2 ? index === 1 : present + called > 0));
  const areas = classes.flatMap(
    ({ index, present }) => aucAgainstRest(index, present, truth, probabilities) ?? [],
  );
  const metrics = {
    accuracy: mean(hits),
    precision: mean(classes.map(({ right, called }) => right / called || 0)),
    recall: mean(classes.map(({ right, present }) => right / present || 0)),
    f1: mean(classes.map(({ right, present, called }) => (2 * right) / (present + called) || 0)),
    auc: areas.length === 0 ? null : mean(areas),
    logLoss: mean(losses),
  };
  return { metrics, confusion, hits, losses };
}
