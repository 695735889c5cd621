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

const categoriesOf = (bins: Uint32Array): number => 1 + bins.reduce((most, bin) => Math.max(most, bin), 0);

/**
 * Of two columns of categories, in nats. Miller and Madow's estimate of the bias is taken off, so that
 * unrelated columns give about 0 however many categories they have.
 */
export function mutualInformation(left: Uint32Array, right: Uint32Array, weights: Float64Array): number {
  const leftSums = new Float64Array(categoriesOf(left));
  const rightSums = new Float64Array(categoriesOf(right));
  const width = rightSums.length;
  const joint = new Float64Array(leftSums.length * width);
  let total = 0;
  let squares = 0;
  for (let row = 0; row < left.length; row++) {
    const weight = weights[row];
    joint[left[row] * width + right[row]] += weight;
    leftSums[left[row]] += weight;
    rightSums[right[row]] += weight;
    total += weight;
    squares += weight * weight;
  }
  const information = joint.reduce((sum, weight, cell) => {
    const expected = (leftSums[Math.floor(cell / width)] * rightSums[cell % width]) / total;
    return weight > 0 ? sum + (weight / total) * Math.log(weight / expected) : sum;
  }, 0);
  const freedom = (sums: Float64Array): number => sums.filter((sum) => sum > 0).length - 1;
  return Math.max(0, information - (freedom(leftSums) * freedom(rightSums) * squares) / (2 * total ** 2));
}
