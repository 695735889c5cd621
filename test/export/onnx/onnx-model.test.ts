import onnxProto from 'onnx-proto';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { describe, expect, test } from 'vitest';
import { onnxModel } from '#export/onnx/onnx-model';
import { predict } from '#quant/models/models';
import { EVERY_LEARNER, fitHere, largestGap, noisyRows } from '../../support/models';

const LOGISTIC = { type: 'logistic' };
const BOOSTING = { type: 'gradientBoosting', trees: 20 };
const FOREST = { type: 'randomForest', trees: 5 };

async function expectSamePredictions(model, features, transform = undefined, seen = features) {
  const classes = { 0: [], 2: [-1, 1], 3: [-1, 0, 1] }[model.classCount];
  const rows = [...features[0].keys()];
  const session = await InferenceSession.create(
    onnxModel(model, { featureCount: features.length, classes, transform }),
    { intraOpNumThreads: 1 },
  );
  const cells = Float32Array.from(rows.flatMap((row) => features.map((column) => column[row])));
  const { label, probabilities, prediction } = await session.run({
    features: new Tensor(cells, [rows.length, features.length]),
  });

  const expected = predict(model, seen);
  if (model.classCount === 0) {
    expect([session.outputNames, prediction.type, prediction.dims]).toEqual([
      ['prediction'],
      'float32',
      [rows.length],
    ]);
    expect(largestGap(prediction.data, expected)).toBeLessThan(1e-5 * model.targetSpread);
    return;
  }
  expect([probabilities.type, probabilities.dims]).toEqual(['float32', [rows.length, classes.length]]);
  expect(largestGap(probabilities.data, expected)).toBeLessThan(1e-5);
  const likeliest = rows.map((row) => {
    const own = expected.subarray(row * classes.length, (row + 1) * classes.length);
    return BigInt(classes[own.indexOf(Math.max(...own))]);
  });
  expect([...label.data]).toEqual(likeliest);
}

/** A float32 and its two neighbours. */
function around(value) {
  const [bits] = new Int32Array(Float32Array.of(value).buffer);
  return [...new Float32Array(Int32Array.of(bits - 1, bits, bits + 1).buffer)];
}

test.each(EVERY_LEARNER)(
  'onnxruntime agrees for $name, also far from 0 and on tied and repeated rows',
  async ({ settings, classCount }) => {
    for (const shape of [(value) => value + 1e4, Math.round]) {
      const train = noisyRows({ rows: 400, classCount, shape });
      const { model } = await fitHere(settings, train, { classCount });
      await expectSamePredictions(model, noisyRows({ rows: 300, seed: 2, shape }).features);
      await expectSamePredictions(model, train.features);
    }
  },
);

describe.each([0, 2, 3])('with %i classes, onnxruntime agrees', (classCount) => {
  test.each([
    ['for 500 trees', { ...BOOSTING, trees: 500 }],
    ['for trees of a single leaf', { ...BOOSTING, minLeafRows: 1000 }],
  ])('%s', async (_, settings) => {
    const { model } = await fitHere(settings, noisyRows({ rows: 1000, classCount }), { classCount });
    await expectSamePredictions(model, noisyRows({ rows: 300, seed: 2 }).features);
  });

  test.each([BOOSTING, FOREST, { type: 'tree', maxDepth: 20, minLeafRows: 3 }])(
    'on every threshold of $type and one float32 step either side',
    async (settings) => {
      const train = noisyRows({ rows: 1000, classCount });
      const { model } = await fitHere(settings, train, { classCount });
      const probes = model.trees
        .flat()
        .flatMap(({ features, thresholds }) =>
          thresholds.flatMap((threshold, split) =>
            around(threshold).map((value) => [features[split], value]),
          ),
        );
      const features = train.features.map((column, own) =>
        Float32Array.from(probes, ([feature, value], row) => (feature === own ? value : column[row % 1000])),
      );
      expect(probes.length).toBeGreaterThan(200);
      await expectSamePredictions(model, features);
    },
  );
});

test.each([LOGISTIC, BOOSTING, FOREST, { type: 'knn' }])(
  '$type agrees on one row when training lacked a class',
  async (settings) => {
    const train = noisyRows({ rows: 500 });
    const { model } = await fitHere(
      settings,
      { ...train, targets: train.targets.map((k) => 2 * k) },
      { classCount: 3 },
    );
    await expectSamePredictions(model, noisyRows({ rows: 1, seed: 2 }).features);
  },
);

test('a forest too large for one ensemble is the sum of several', async () => {
  const { model } = await fitHere(
    { ...FOREST, trees: 45, minLeafRows: 1 },
    noisyRows({ rows: 2000, classCount: 0 }),
    { classCount: 0 },
  );
  const file = onnxProto.onnx.ModelProto.decode(onnxModel(model, { featureCount: 5, classes: [] }));
  expect(file.graph.node.filter(({ opType }) => opType === 'TreeEnsembleRegressor')).toHaveLength(2);
  await expectSamePredictions(model, noisyRows({ rows: 300, seed: 2 }).features);
});

test('the learner sees what the transform makes of the input', async () => {
  const { model } = await fitHere(FOREST, noisyRows({ rows: 500 }));
  const { features } = noisyRows({ rows: 50, seed: 2 });
  const negated = features.map((column) => column.map((value) => -value));
  await expectSamePredictions(model, features, (graph, input) => graph.node('Neg', [input]), negated);
});

test('the file asks for no more than MetaTrader 5 supports', async () => {
  const { model } = await fitHere(BOOSTING, noisyRows({ rows: 100 }));
  const { ModelProto } = onnxProto.onnx;
  const file = ModelProto.decode(onnxModel(model, { featureCount: 5, classes: [0, 1] }));
  expect(ModelProto.toObject(file, { longs: Number })).toMatchObject({
    irVersion: 8,
    opsetImport: [
      { domain: '', version: 17 },
      { domain: 'ai.onnx.ml', version: 3 },
    ],
  });
});
