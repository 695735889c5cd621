/** What turns a learner's scores into probabilities, or into numbers in the label's own unit. */
export interface OutputShape {
  /** 0 for regression. */
  classCount: number;
  /** The classes among the training rows, in order. Any other has probability 0. */
  learnedClasses: number[];
  /** Numbers are learned as (target - mean) / spread. For classes these are 0 and 1. */
  targetMean: number;
  targetSpread: number;
}

/** What the scores of classes are: log odds, or the probabilities themselves. */
export type Link = 'logOdds' | 'shares';

/** A number needs one score. So do two classes: that of the second. More have one each. */
export function scoreCount({ learnedClasses }: OutputShape): number {
  return learnedClasses.length > 2 ? learnedClasses.length : 1;
}

/** Row by row, `classCount` probabilities or one number. */
export function outputsOf(shape: OutputShape, link: Link, scores: ArrayLike<number>[]): Float64Array {
  const { classCount, learnedClasses, targetMean, targetSpread } = shape;
  const first = Float64Array.from(scores[0]);
  if (classCount === 0) return first.map((score) => targetMean + targetSpread * score);

  const isShares = link === 'shares';
  const columns = scores.length === 1 ? [first.map((score) => (isShares ? 1 - score : 0)), first] : scores;
  const probabilities = new Float64Array(first.length * classCount);
  for (let row = 0, start = 0; row < first.length; row++, start += classCount) {
    let highest = -Infinity;
    for (let k = 0; k < columns.length; k++) highest = Math.max(highest, columns[k][row]);
    let sum = 0;
    for (let k = 0; k < columns.length; k++) {
      const score = columns[k][row];
      sum += probabilities[start + learnedClasses[k]] = isShares ? score : Math.exp(score - highest);
    }
    for (let k = 0; k < classCount; k++) probabilities[start + k] /= sum;
  }
  return probabilities;
}
