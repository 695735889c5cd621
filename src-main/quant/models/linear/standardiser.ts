import type { Workshop } from '../learner';
import { linearKernel } from './linear-kernel';

/** A variance below this share of the mean square is rounding. */
const LEAST_VARIANCE = 1e-12;

/** A standardised feature is (value - mean) × scale. A constant one has scale 0. */
export interface Standardisation {
  means: number[];
  scales: number[];
}

export interface Standardiser {
  /** Every thread can read these once `run` is done. */
  means: Float64Array;
  scales: Float64Array;
  run(): Standardisation;
}

export function totalVariance(scales: Float64Array): number {
  return scales.reduce((sum, scale) => sum + (scale > 0 ? scale ** -2 : 0), 0);
}

/** Takes the weighted moments of a table's training rows, and may overwrite its features with standardised ones. */
export function standardiser({ table, arena, crew }: Workshop, mode: 'measure' | 'overwrite'): Standardiser {
  const { features, weights, rows, validationStart, trainWeight } = table;
  const kernel = linearKernel(arena);
  const sums = features.map(() => arena.array(Float64Array, 2));
  const means = arena.array(Float64Array, features.length);
  const scales = arena.array(Float64Array, features.length);

  const standardise = crew.loop(features.length, (feature) => {
    const column = features[feature].byteOffset;
    // Measuring from one of the values keeps a large mean from swamping a small spread.
    const origin = features[feature][0];
    kernel.moments(column, weights.byteOffset, validationStart, origin, sums[feature].byteOffset);
    const offset = sums[feature][0] / trainWeight;
    const meanSquare = sums[feature][1] / trainWeight;
    const variance = meanSquare - offset ** 2;
    means[feature] = origin + offset;
    scales[feature] = variance > LEAST_VARIANCE * meanSquare ? 1 / Math.sqrt(variance) : 0;
    if (mode === 'overwrite') kernel.standardise(column, rows, means[feature], scales[feature]);
  });

  return {
    means,
    scales,
    run() {
      standardise();
      return { means: [...means], scales: [...scales] };
    },
  };
}
