import { bisectLeft } from 'd3-array';

const MOST_BINS = 16;
const ROWS_FOR_EDGES = 4096;

/** Each value's bin, from 0, among bins of about equal count. Equal values share a bin. */
export function quantileBins(values: Float32Array | Float64Array): Uint32Array {
  const count = Math.max(3, Math.min(MOST_BINS, Math.round(Math.cbrt(values.length))));
  const taken = Math.min(values.length, ROWS_FOR_EDGES);
  const sorted = new Float64Array(taken)
    .map((_, at) => values[Math.floor((at * values.length) / taken)])
    .sort();
  const edges = Array.from(
    { length: count - 1 },
    (_, edge) => sorted[Math.floor(((edge + 1) * taken) / count)],
  );
  const bins = new Uint32Array(values.length);
  for (let row = 0; row < bins.length; row++) {
    const bin = bisectLeft(edges, values[row]);
    // A value that fills a bin by itself is kept apart from the smaller ones, as a flag's 1 is from its rare 0.
    bins[row] = bin + Number(edges[bin] === values[row]);
  }
  return bins;
}

export function categoriesOf(bins: Uint32Array): number {
  let most = 0;
  for (let row = 0; row < bins.length; row++) if (bins[row] > most) most = bins[row];
  return most + 1;
}

/**
 * Of a table of summed weights, in nats. Miller and Madow's estimate of the bias is taken off, so that
 * unrelated columns give about 0 however many categories they have.
 * @param squares The sum of the rows' squared weights.
 */
export function informationOfTable(
  joint: Float64Array | Uint32Array,
  width: number,
  squares: number,
): number {
  const leftSums = new Array<number>(joint.length / width).fill(0);
  const rightSums = new Array<number>(width).fill(0);
  let total = 0;
  for (let cell = 0; cell < joint.length; cell++) {
    leftSums[Math.floor(cell / width)] += joint[cell];
    rightSums[cell % width] += joint[cell];
    total += joint[cell];
  }
  let information = 0;
  for (let cell = 0; cell < joint.length; cell++) {
    const expected = (leftSums[Math.floor(cell / width)] * rightSums[cell % width]) / total;
    if (joint[cell] > 0) information += (joint[cell] / total) * Math.log(joint[cell] / expected);
  }
  const freedom = (sums: number[]): number => sums.filter((sum) => sum > 0).length - 1;
  return Math.max(0, information - (freedom(leftSums) * freedom(rightSums) * squares) / (2 * total ** 2));
}

/** Of two columns of categories. */
export function mutualInformation(left: Uint32Array, right: Uint32Array, weights: Float64Array): number {
  const width = categoriesOf(right);
  const joint = new Float64Array(categoriesOf(left) * width);
  let squares = 0;
  for (let row = 0; row < left.length; row++) {
    joint[left[row] * width + right[row]] += weights[row];
    squares += weights[row] * weights[row];
  }
  return informationOfTable(joint, width, squares);
}
