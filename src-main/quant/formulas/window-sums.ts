/**
 * Sums over a sliding window, by the block method of van Herk (1992). The series is cut into blocks of the window's
 * length, so a window is the tail of one block and the head of the next. Nothing is ever taken out of a sum: errors
 * do not build up, and a missing value is forgotten once it has left the window.
 *
 * What is summed is each value's offset from the block's first. That anchor lies in every window that ends in the
 * block, so the level of the series costs no accuracy, and a constant window sums to exactly 0.
 */
export interface WindowSums {
  /** The current block up to `place`, and the previous one from there. */
  values: Float64Array;
  place: number;
  headSum: number;
  headSquares: number;
  /** For each place, the sums over the previous block's later places. */
  tailSums: Float64Array;
  tailSquares: Float64Array;
}

export function startWindowSums(length: number): WindowSums {
  return {
    values: new Float64Array(length).fill(NaN),
    place: 0,
    headSum: NaN,
    headSquares: NaN,
    tailSums: new Float64Array(length),
    tailSquares: new Float64Array(length),
  };
}

function sumTails({ values, tailSums, tailSquares }: WindowSums, anchor: number): void {
  let sum = 0;
  let squares = 0;
  for (let place = values.length - 1; place > 0; place--) {
    const offset = values[place] - anchor;
    sum += offset;
    squares += offset * offset;
    tailSums[place - 1] = sum;
    tailSquares[place - 1] = squares;
  }
}

/** Gives one statistic of the window that ends at each value of `series`. Deviations divide by n. */
export function slideWindow(
  sums: WindowSums,
  output: Float64Array,
  series: Float64Array,
  statistic: 'mean' | 'deviation' | 'zScore',
): void {
  const { values, tailSums, tailSquares } = sums;
  const { length } = values;
  const wantsMean = statistic === 'mean';
  const wantsDeviation = statistic === 'deviation';
  let { place, headSum, headSquares } = sums;
  let anchor = values[0];
  for (let i = 0; i < output.length; i++) {
    if (place === 0) {
      anchor = series[i];
      sumTails(sums, anchor);
      headSum = 0;
      headSquares = 0;
    }
    values[place] = series[i];
    const offset = series[i] - anchor;
    headSum += offset;
    headSquares += offset * offset;
    const meanOffset = (headSum + tailSums[place]) / length;
    if (wantsMean) {
      output[i] = anchor + meanOffset;
    } else {
      const deviation = Math.sqrt((headSquares + tailSquares[place]) / length - meanOffset * meanOffset);
      output[i] = wantsDeviation || deviation === 0 ? deviation : (offset - meanOffset) / deviation;
    }
    if (++place === length) place = 0;
  }
  sums.place = place;
  sums.headSum = headSum;
  sums.headSquares = headSquares;
}
