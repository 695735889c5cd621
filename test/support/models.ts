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

/** Normal features, uneven weights, and classes that follow the first features, with noise. With no classes, numbers do. */
export function noisyRows({ rows, featureCount = 5, classCount = 2, seed = 1, shape = (value) => value }) {
  const uniform = randomLcg(seed);
  const normal = randomNormal.source(uniform)();
  const features = Array.from({ length: featureCount }, () => Array.from({ length: rows }, normal));
  const targets = features[0].map((_, row) => {
    if (classCount === 0) return 50 + 3 * (features[0][row] - features[1][row] + normal());
    const scores = features.slice(0, classCount).map((column) => column[row] + normal());
    return scores.indexOf(Math.max(...scores));
  });
  const weights = targets.map(() => 0.5 + uniform());
  return labelledRows(
    features.map((column) => column.map(shape)),
    targets,
    weights,
  );
}

export function fitRequest(
  settings,
  train,
  { classCount = 2, validation = labelledRows([], []), seed = 1 } = {},
) {
  return { settings: modelSchema.parse(settings), classCount, train, validation, seed };
}

export const fitHere = (...request) => fitModel(inlinePool, fitRequest(...request));

/** Quick settings for every learner, each with every number of classes that it can take among 0, 2 and 3. */
export const EVERY_LEARNER = [
  { type: 'linear' },
  { type: 'logistic' },
  { type: 'knn', neighbours: 15 },
  { type: 'knn', neighbours: 15, votes: 'distance' },
  { type: 'svm', kernel: 'linear' },
  { type: 'svm', landmarks: 37 },
  { type: 'tree' },
  { type: 'randomForest', trees: 12, minLeafRows: 3 },
  { type: 'gradientBoosting', trees: 30, rowShare: 0.7, featureShare: 0.6 },
].flatMap((settings) =>
  (({ linear: [0], logistic: [2, 3] })[settings.type] ?? [0, 2, 3]).map((classCount) => ({
    name: `${Object.values(settings).join(' ')}, ${classCount || 'no'} classes`,
    settings,
    classCount,
  })),
);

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

/** The weighted log loss, or with one output a row the weighted mean squared error. */
export function lossOf(outputs, rows) {
  const { targets, weights } = rows;
  if (outputs.length > targets.length) return logLoss(outputs, rows);
  const total = weights.reduce((sum, weight, row) => sum + weight * (outputs[row] - targets[row]) ** 2, 0);
  return total / weights.reduce((sum, weight) => sum + weight);
}
