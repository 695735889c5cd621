import { randomLcg, randomNormal } from 'd3-random';
import { modelSchema } from '#shared/schema/models';
import { fitModel } from '#study/fit-model';
import { MemoryLeases } from '#study/pool/memory-leases';

/** Runs tasks on the calling thread, so that learners are tested from source. */
export const inlinePool = {
  threads: 1,
  budget: Infinity,
  memories: new MemoryLeases(1),
  warmUp() {},
  run: async (task, input, { onNote } = {}) => task.run(input, { post: onNote }),
};

export function labelledRows(features, targets, weights = Array.from(targets, () => 1)) {
  return {
    features: features.map((column) => Float32Array.from(column)),
    targets: Float64Array.from(targets),
    weights: Float64Array.from(weights),
  };
}

/** Normal features, uneven weights, and classes that follow the first features, with noise. */
export function noisyRows({ rows, featureCount = 5, classCount = 2, seed = 1, shape = (value) => value }) {
  const uniform = randomLcg(seed);
  const normal = randomNormal.source(uniform)();
  const features = Array.from({ length: featureCount }, () => Array.from({ length: rows }, normal));
  const classes = features[0].map((_, row) => {
    const scores = features.slice(0, classCount).map((column) => column[row] + normal());
    return scores.indexOf(Math.max(...scores));
  });
  const weights = classes.map(() => 0.5 + uniform());
  return labelledRows(
    features.map((column) => column.map(shape)),
    classes,
    weights,
  );
}

export function fitRequest(settings, train, { classCount = 2, validation = labelledRows([], []) } = {}) {
  return { settings: modelSchema.parse(settings), classCount, train, validation, seed: 1 };
}

export const fitHere = (...request) => fitModel(inlinePool, fitRequest(...request));

export function largestGap(actual, expected) {
  if (actual.length !== expected.length) return Infinity;
  return [...actual].reduce((gap, value, index) => Math.max(gap, Math.abs(value - expected[index])), 0);
}

export function logLoss(probabilities, { targets, weights }) {
  const classCount = probabilities.length / targets.length;
  const own = (row) => Math.max(probabilities[row * classCount + targets[row]], 1e-15);
  const total = weights.reduce((sum, weight, row) => sum - weight * Math.log(own(row)), 0);
  return total / weights.reduce((sum, weight) => sum + weight);
}
