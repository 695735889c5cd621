export interface ModelClasses {
  classCount: number;
  /** The classes among the training rows, in order. Any other has probability 0. */
  learnedClasses: number[];
}

/** Two classes need one score, the log odds of the second. More have one each. */
export function scoreCount({ learnedClasses }: ModelClasses): number {
  return learnedClasses.length === 2 ? 1 : learnedClasses.length;
}

/** The softmax of columns of scores, as rows of `classCount` probabilities. */
export function classProbabilities(
  { classCount, learnedClasses }: ModelClasses,
  scores: ArrayLike<number>[],
): Float64Array {
  const rows = scores[0].length;
  const columns = scores.length === 1 ? [new Float64Array(rows), scores[0]] : scores;
  const probabilities = new Float64Array(rows * classCount);
  for (let row = 0, start = 0; row < rows; row++, start += classCount) {
    let highest = -Infinity;
    for (let k = 0; k < columns.length; k++) highest = Math.max(highest, columns[k][row]);
    let sum = 0;
    for (let k = 0; k < columns.length; k++) {
      sum += probabilities[start + learnedClasses[k]] = Math.exp(columns[k][row] - highest);
    }
    for (let k = 0; k < classCount; k++) probabilities[start + k] /= sum;
  }
  return probabilities;
}
