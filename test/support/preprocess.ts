import { randomLcg, randomNormal } from 'd3-random';
import { preprocessSchema } from '#shared/schema/preprocess';
import { fitPreprocess, preprocessRows } from '#study/preprocess-rows';
import { inlinePool } from './models';

export function normalColumns(rows, count, seed = 1) {
  const normal = randomNormal.source(randomLcg(seed))();
  return Array.from({ length: count }, () => new Float32Array(rows).map(() => normal()));
}

/** The columns are named f0, f1 and so on. */
export function preprocessRequest(steps, columns, { targets, weights, classCount = 0, seed = 1 } = {}) {
  const rows = columns[0].length;
  return {
    steps: preprocessSchema.parse(steps),
    names: columns.map((_, column) => `f${column}`),
    features: columns.map((values) => Float32Array.from(values)),
    targets: targets ? Float64Array.from(targets) : new Float64Array(rows),
    weights: weights ? Float64Array.from(weights) : new Float64Array(rows).fill(1),
    classCount,
    seed,
  };
}

export const fitStepsHere = (...request) => fitPreprocess(inlinePool, preprocessRequest(...request));
export const preprocessHere = (fitted, features) => preprocessRows(inlinePool, fitted, features);
