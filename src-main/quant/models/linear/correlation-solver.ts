import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Workshop } from '../learner';
import { linearKernel } from './linear-kernel';

/** Correlations are taken within blocks of this many features, so the cost grows only as their number does. */
const BLOCK_FEATURES = 256;
const SAMPLE_ROWS = 4096;
/** Keeps the matrix invertible when features are collinear. */
const LEAST_RIDGE = 1e-7;

/** Solves (C + ridge I) x = vector, where C is roughly the correlation matrix of the features. */
export type CorrelationSolver = (vector: Float64Array) => number[];

/** Returns what samples a table's standardised training rows, and gives a solver for each ridge. */
export function correlationSolvers({
  table,
  arena,
  crew,
}: Workshop): (ridges: number[]) => CorrelationSolver[] {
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

  function factorise(first: number, ridge: number): CholeskyDecomposition {
    const rows = triangle.slice(first, first + BLOCK_FEATURES);
    const matrix = new Matrix(rows.length, rows.length);
    rows.forEach((row, i) => {
      for (let j = 0; j < i; j++) matrix.set(i, j, row[j]).set(j, i, row[j]);
      matrix.set(i, i, row[i] + Math.max(ridge, LEAST_RIDGE));
    });
    return new CholeskyDecomposition(matrix);
  }

  return (ridges) => {
    sample();
    correlate();
    const firsts = [...features.keys()].filter((feature) => feature % BLOCK_FEATURES === 0);
    return ridges.map((ridge) => {
      const factors = firsts.map((first) => factorise(first, ridge));
      return (vector) =>
        firsts.flatMap((first, block) => {
          const part = Matrix.columnVector(vector.subarray(first, first + BLOCK_FEATURES));
          return factors[block].solve(part).to1DArray();
        });
    });
  };
}
