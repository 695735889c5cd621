import type { Workshop } from '../learner';
import { linearKernel } from './linear-kernel';

/** Correlations are taken within blocks of this many features, so the cost grows only as their number does. */
const BLOCK_FEATURES = 256;
const SAMPLE_ROWS = 4096;
/** Keeps the matrix invertible when features are collinear. */
const LEAST_RIDGE = 1e-7;

/** Solves (C + ridges) x = vector, where C is roughly the correlation matrix of the features. */
export type CorrelationSolver = (vector: Float64Array) => Float64Array;

/** Returns what samples a table's standardised training rows, and gives a solver for each diagonal of ridges. */
export function correlationSolvers({
  table,
  arena,
  crew,
}: Workshop): (diagonals: number[][]) => CorrelationSolver[] {
  const { features, weights, validationStart, trainWeight } = table;
  const kernel = linearKernel(arena);
  const taken = Math.min(SAMPLE_ROWS, validationStart);
  const sampleWeight = (trainWeight * taken) / validationStart;
  const samples = features.map(() => arena.reserve(8 * taken));
  // Each feature's correlations with those of its block, up to itself.
  const triangle = features.map((_, feature) => arena.array(Float64Array, (feature % BLOCK_FEATURES) + 1));

  const sample = crew.loop(features.length, (feature) =>
    kernel.sampleRows(
      features[feature].byteOffset,
      weights.byteOffset,
      validationStart,
      taken,
      samples[feature],
    ),
  );
  const correlate = crew.loop(features.length, (feature) => {
    const row = triangle[feature];
    const own = row.length - 1;
    for (let other = 0; other <= own; other++) {
      row[other] = kernel.preciseDot(samples[feature], samples[feature - own + other], taken) / sampleWeight;
    }
    // The true variance is 1. A sample with far less has missed the few rows that make it.
    if (row[own] < 0.5) row[own] = 1;
  });

  return (diagonals) => {
    sample();
    correlate();
    return diagonals.map((ridges) => {
      const factor = choleskyFactor(triangle, ridges);
      return (vector) => solveWith(factor, vector);
    });
  };
}

/** Each row begins at its block's first feature, and ends on the diagonal. */
function choleskyFactor(triangle: Float64Array[], ridges: number[]): Float64Array[] {
  const factor = triangle.map((row) => row.slice());
  factor.forEach((row, feature) => {
    const own = row.length - 1;
    row[own] += Math.max(ridges[feature], LEAST_RIDGE);
    for (let column = 0; column <= own; column++) {
      const other = factor[feature - own + column];
      let rest = row[column];
      for (let k = 0; k < column; k++) rest -= row[k] * other[k];
      row[column] = column === own ? Math.sqrt(rest) : rest / other[column];
    }
  });
  return factor;
}

function solveWith(factor: Float64Array[], vector: Float64Array): Float64Array {
  const solution = vector.slice();
  factor.forEach((row, feature) => {
    const own = row.length - 1;
    let rest = solution[feature];
    for (let k = 0; k < own; k++) rest -= row[k] * solution[feature - own + k];
    solution[feature] = rest / row[own];
  });
  for (let feature = factor.length - 1; feature >= 0; feature--) {
    const row = factor[feature];
    const own = row.length - 1;
    const value = (solution[feature] /= row[own]);
    for (let k = 0; k < own; k++) solution[feature - own + k] -= row[k] * value;
  }
  return solution;
}
