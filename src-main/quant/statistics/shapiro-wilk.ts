import { momentsOf } from './moments';
import { normalCdf, normalScore } from './normal';

/** Royston's corrections to the two outermost weights, as polynomials in 1 ÷ √n. */
const CORRECTIONS = [
  [0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056],
  [0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633],
];

const polynomial = (coefficients: number[], x: number): number =>
  coefficients.reduceRight((sum, coefficient) => sum * x + coefficient);

const twiceSquares = (values: Float64Array): number => 2 * values.reduce((sum, value) => sum + value ** 2, 0);

/** The weight of each pair of ranks, from the outermost inwards. */
function weightsFor(count: number): Float64Array {
  if (count === 3) return Float64Array.of(Math.SQRT1_2);
  const scores = new Float64Array(count >> 1).map((_, rank) => -normalScore(rank, count));
  const length = Math.sqrt(twiceSquares(scores));
  const outer = scores
    .subarray(0, count > 5 ? 2 : 1)
    .map((score, rank) => score / length + polynomial(CORRECTIONS[rank], 1 / Math.sqrt(count)));
  const scale = Math.sqrt((1 - twiceSquares(outer)) / twiceSquares(scores.subarray(outer.length)));
  return scores.map((score, rank) => (rank < outer.length ? outer[rank] : score * scale));
}

function pValue(w: number, count: number): number {
  if (count === 3) return Math.max(0, (6 / Math.PI) * Math.asin(Math.sqrt(w)) - 2);
  const gap = Math.log(1 - w);
  if (count <= 11) {
    const centre = polynomial([0.544, -0.39978, 0.025054, -0.0006714], count);
    const spread = Math.exp(polynomial([1.3822, -0.77857, 0.062767, -0.0020322], count));
    return normalCdf((centre + Math.log(0.459 * count - 2.273 - gap)) / spread);
  }
  const centre = polynomial([-1.5861, -0.31082, -0.083751, 0.0038915], Math.log(count));
  const spread = Math.exp(polynomial([-0.4803, -0.082676, 0.0030302], Math.log(count)));
  return normalCdf((centre - gap) / spread);
}

/**
 * The Shapiro-Wilk test of ascending values, by Royston (1995), algorithm AS R94. W holds for any count from 3;
 * the p-value was fitted up to 5,000, and is rough beyond. Both are NaN for values that are all alike.
 */
export function shapiroWilk(sorted: ArrayLike<number>): { w: number; p: number } {
  const count = sorted.length;
  if (count < 3) return { w: NaN, p: NaN };
  const weighted = weightsFor(count).reduce(
    (sum, weight, rank) => sum + weight * (sorted[count - 1 - rank] - sorted[rank]),
    0,
  );
  const w = Math.min(1, weighted ** 2 / (count * momentsOf(sorted).second));
  return { w, p: pValue(w, count) };
}
