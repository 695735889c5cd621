import { spawnSync } from 'node:child_process';
import { randomLcg, randomNormal } from 'd3-random';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { rowRange } from '#quant/row-numbers';
import { networkSchemas } from '#shared/schema/networks';
import { loadTensorFlow } from '#study/networks/load-tensorflow';
import { trainNetwork } from '#study/networks/train-network';
import { labelledRows, noisyRows } from './models';

/** CI runs the tests of networks again with the native one. */
export const BACKEND = process.env.TICKWRIGHT_BACKEND || 'wasm';

let loaded;
export const tensorFlow = () => (loaded ??= loadTensorFlow(BACKEND));

export function networkRequest(
  settings,
  train,
  { classCount = 2, validation = labelledRows([], []), seed = 1 } = {},
) {
  const schema = networkSchemas.find(({ shape }) => shape.type.value === settings.type);
  return { settings: schema.parse(settings), classCount, train, validation, seed };
}

/** Trains in the calling process, so that the loop is tested from source. */
export const trainHere = async (...request) =>
  trainNetwork(await tensorFlow(), networkRequest(...request), () => {});

const STEPS = 6;

/** Windows of two features far from 0, whose labels follow the first feature's last three steps. */
export function noisyWindows({ rows, classCount = 2, seed = 1 }) {
  const normal = randomNormal.source(randomLcg(seed))();
  const draws = Array.from({ length: 2 * (rows + STEPS) }, normal);
  const ends = rowRange(STEPS, rows + STEPS);
  const targets = Array.from(ends, (end) => {
    const scores = [0, 1, 2].map((back) => draws[2 * (end - back)] + normal() / 2);
    return classCount === 0
      ? 50 + 3 * (scores[0] - scores[1])
      : scores.indexOf(Math.max(...scores.slice(0, classCount)));
  });
  const sequence = {
    steps: STEPS,
    channels: ['bars'],
    features: ['first', 'second'],
    values: Float32Array.from(draws, (draw) => 100 + 4 * draw),
    previous: rowRange(0, rows + STEPS).map((place) => place - 1),
    ends: [ends],
    scaling: { centre: Array(2 * STEPS).fill(100), factor: Array(2 * STEPS).fill(0.25), limit: 2.5 },
  };
  return { ...labelledRows([], targets), sequence };
}

/** Every network and every kind of layer, with classes and numbers among them. */
export const EVERY_NETWORK = [
  [{ type: 'softmax' }, 2],
  [{ type: 'softmax' }, 3],
  [{ type: 'mlp', layers: [8, { units: 5, activation: 'tanh', dropout: 0.2 }] }, 3],
  [{ type: 'mlp', layers: [8], activation: 'sigmoid' }, 0],
  [{ type: 'conv1d', layers: [6, { units: 4, kernel: 9 }], denseLayers: [5] }, 2],
  [{ type: 'conv1d', layers: [6, 5], pooling: 'mean' }, 0],
  [{ type: 'conv1d', layers: [6, { units: 6, dilation: 6 }], pooling: 'last' }, 3],
  [{ type: 'lstm', layers: [5, 4] }, 2],
  [{ type: 'lstm', layers: [6], denseLayers: [6] }, 0],
  [{ type: 'mixtureDensity', layers: [8] }, 0],
  [{ type: 'mixtureDensity', layers: [8], components: 1 }, 0],
].map(([settings, classCount]) => ({
  name: `${JSON.stringify(settings)}, ${classCount || 'no'} classes`,
  settings: { epochs: 6, learningRate: 0.03, batchSize: 64, ...settings },
  classCount,
  rowsOf: (rows, seed) =>
    (['conv1d', 'lstm'].includes(settings.type) ? noisyWindows : noisyRows)({ rows, classCount, seed }),
}));

/** The ids of the processes that train networks for this parent. */
export function networkProcesses(parent) {
  const { stdout, error } = spawnSync('pgrep', ['-P', String(parent), '-f', 'network.cjs'], {
    encoding: 'utf8',
  });
  if (error) throw error;
  return stdout.split('\n').filter(Boolean).map(Number);
}

/** Each output that onnxruntime gives for one input. */
export async function runOnnx(model, name, values, shape) {
  const session = await InferenceSession.create(model, { intraOpNumThreads: 1 });
  const outputs = await session.run({ [name]: new Tensor(values, shape) });
  return Object.fromEntries(
    Object.entries(outputs).map(([own, { data, dims }]) => [
      own,
      { values: Array.from(data, Number), shape: dims },
    ]),
  );
}

/** Likewise of TensorFlow.js's own loader. */
export async function runTfjs({ json, weights }, name, values, shape) {
  const tf = await tensorFlow();
  const artifacts = await tf.io.getModelArtifactsForJSON(json, async ([group]) => [
    group.weights,
    Uint8Array.from(weights).buffer,
  ]);
  const model = await tf.loadGraphModel(tf.io.fromMemory(artifacts));
  const outputs = model.execute({ [name]: tf.tensor(values, shape) });
  return Object.fromEntries(
    [outputs]
      .flat()
      .map((output, at) => [model.outputNodes[at], { values: [...output.dataSync()], shape: output.shape }]),
  );
}
