/** Each row's expected label. `probabilities` is rows × classes. */
export function expectedLabels(classes: number[], probabilities: Float64Array): Float64Array {
  const expected = new Float64Array(probabilities.length / classes.length);
  for (let row = 0; row < expected.length; row++) {
    for (let index = 0; index < classes.length; index++)
      expected[row] += classes[index] * probabilities[row * classes.length + index];
  }
  return expected;
}

/**
 * Each row's term in the correlation of the model's lean (its expected label) with the price move: their mean is
 * the correlation, and 0 if either never varies.
 *
 * The lean is measured from its mean so far, and the move from 0, so a term's expectation on a random walk is 0.
 * Whole-sample means would look ahead, and credit any model that leans against the price level (Stambaugh, 1999).
 */
export function directionTerms(lean: Float64Array, move: Float64Array): Float64Array {
  const terms = new Float64Array(move.length);
  let meanLean = 0;
  let leanSquares = 0;
  let moveSquares = 0;
  for (let row = 0; row < move.length; row++) {
    meanLean += (lean[row] - meanLean) / (row + 1);
    terms[row] = (lean[row] - meanLean) * move[row];
    leanSquares += (lean[row] - meanLean) ** 2;
    moveSquares += move[row] ** 2;
  }
  const scale = Math.sqrt(leanSquares * moveSquares) / move.length;
  return scale === 0 ? terms : terms.map((term) => term / scale);
}
