import type { Metrics } from '#shared/results/scores';
import { areaUnderCurve } from './auc';
import { mean } from './mean';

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

/** For each row, 1 if the prediction was right and 0 if not. `truth` is each row's class, as an index. */
export function hitsOf(truth: Float64Array, probabilities: Float64Array): Float64Array {
  const predicted = predictedClasses(probabilities, probabilities.length / truth.length);
  return truth.map((index, row) => Number(index === predicted[row]));
}

export function logLossesOf(truth: Float64Array, probabilities: Float64Array): Float64Array {
  const classCount = probabilities.length / truth.length;
  return truth.map(
    (index, row) => -Math.log(Math.max(probabilities[row * classCount + index], Number.EPSILON)),
  );
}

/** Rows by true class, then by predicted class. */
export function confusionOf(truth: Float64Array, probabilities: Float64Array): number[][] {
  const classCount = probabilities.length / truth.length;
  const predicted = predictedClasses(probabilities, classCount);
  const confusion = Array.from({ length: classCount }, () => new Array<number>(classCount).fill(0));
  for (let row = 0; row < truth.length; row++) confusion[truth[row]][predicted[row]]++;
  return confusion;
}

/** The probabilities of one class, ascending: of the rows in it, and of the rest. */
export function sortedScores(
  index: number,
  truth: Float64Array,
  probabilities: Float64Array,
): [positives: Float64Array, negatives: Float64Array] {
  const classCount = probabilities.length / truth.length;
  const scores = new Float64Array(truth.length);
  let positives = 0;
  let firstNegative = truth.length;
  for (let row = 0; row < truth.length; row++)
    scores[truth[row] === index ? positives++ : --firstNegative] = probabilities[row * classCount + index];
  return [scores.subarray(0, positives).sort(), scores.subarray(positives).sort()];
}

/** As in scikit-learn, a ratio over nothing is 0. */
export function classRatios(
  confusion: number[][],
  index: number,
): Record<'rows' | 'called' | 'precision' | 'recall' | 'f1', number> {
  const right = confusion[index][index];
  const rows = confusion[index].reduce((sum, count) => sum + count);
  const called = confusion.reduce((sum, counts) => sum + counts[index], 0);
  const f1 = (2 * right) / (rows + called) || 0;
  return { rows, called, precision: right / called || 0, recall: right / rows || 0, f1 };
}

/** As in scikit-learn, a mean over classes leaves out those neither present nor predicted. */
export function classMetrics(truth: Float64Array, probabilities: Float64Array): Metrics {
  const confusion = confusionOf(truth, probabilities);
  const classes = confusion
    .map((_, index) => ({ index, ...classRatios(confusion, index) }))
    .filter(({ index, rows, called }) => (confusion.length === 2 ? index === 1 : rows + called > 0));
  const areas = classes.flatMap(
    ({ index }) => areaUnderCurve(...sortedScores(index, truth, probabilities)) ?? [],
  );
  return {
    accuracy: confusion.reduce((sum, counts, index) => sum + counts[index], 0) / truth.length,
    precision: mean(classes.map(({ precision }) => precision)),
    recall: mean(classes.map(({ recall }) => recall)),
    f1: mean(classes.map(({ f1 }) => f1)),
    auc: areas.length === 0 ? null : mean(areas),
    logLoss: mean(logLossesOf(truth, probabilities)),
  };
}
