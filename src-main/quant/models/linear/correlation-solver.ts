import type { Workshop } from '../learner';
import { linearKernel } from './linear-kernel';

/** Correlations are taken within blocks of this many features, so the cost grows only as their number does. */
const BLOCK_FEATURES = 256;
const SAMPLE_ROWS = 4096;
/** Keeps the matrix invertible when features are collinear. */
const LEAST_RIDGE = 1e-7;

/** Solves (C + ridges) x = vector, where C is roughly the correlation matrix of the features. */
export type CorrelationSolver = (vector: Float64Array) => number[];

/** Returns what samples a table's standardised training rows, and gives a solver for each diagonal of ridges. */
export function correlationSolvers({
  table,
  arena,
  crew,
}: Workshop): (diagonals: number[][]) => Promise<CorrelationSolver[]> {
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

  return async (diagonals) => {
    sample();
    correlate();
    // Loaded here, so that a study without a linear model does not wait for it.
    const { CholeskyDecomposition, Matrix } = await import('ml-matrix');
    const firsts = [...features.keys()].filter((feature) => feature % BLOCK_FEATURES === 0);
    return diagonals.map((ridges) => {
      const factors = firsts.map((first) => {
        const block = triangle.slice(first, first + BLOCK_FEATURES);
        return new CholeskyDecomposition(symmetric(block, ridges.slice(first)));
      });
      return (vector) =>
        firsts.flatMap((first, block) => {
          const part = Matrix.columnVector(vector.subarray(first, first + BLOCK_FEATURES));
          return factors[block].solve(part).to1DArray();
        });
    });
  };
}

function symmetric(triangle: Float64Array[], ridges: number[]): Float64Array[] {
  return triangle.map((lower, row) => {
    const whole = new Float64Array(triangle.length);
    whole.set(lower);
    whole[row] += Math.max(ridges[row], LEAST_RIDGE);
    for (let column = row + 1; column < whole.length; column++) whole[column] = triangle[column][row];
    return whole;
  });
}
