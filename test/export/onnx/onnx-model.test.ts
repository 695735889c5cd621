import onnxProto from 'onnx-proto';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { describe, expect, test } from 'vitest';
import { onnxModel } from '#export/onnx/onnx-model';
import { predict } from '#quant/models/models';
import { fitHere, largestGap, noisyRows } from '../../support/models';

const LOGISTIC = { type: 'logistic' };
const BOOSTING = { type: 'gradientBoosting', trees: 20 };

async function expectSamePredictions(model, features) {
  const classes = model.classCount === 2 ? [-1, 1] : [-1, 0, 1];
  const rows = [...features[0].keys()];
  const session = await InferenceSession.create(onnxModel(model, { featureCount: features.length, classes }));
  const cells = Float32Array.from(rows.flatMap((row) => features.map((column) => column[row])));
  const { label, probabilities } = await session.run({
    features: new Tensor(cells, [rows.length, features.length]),
  });

  const expected = predict(model, features);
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

describe.each([2, 3])('with %i classes, onnxruntime agrees', (classCount) => {
  test.each([
    ['for logistic regression', LOGISTIC],
    ['for boosting', BOOSTING],
    ['for logistic regression on features of mean 10,000', LOGISTIC, (value) => value + 1e4],
    ['for boosting on features of mean 10,000', BOOSTING, (value) => value + 1e4],
    ['for 1,000 trees', { ...BOOSTING, trees: 1000 }],
    ['for trees of a single leaf', { ...BOOSTING, minLeafRows: 1000 }],
  ])('%s', async (_, settings, shape) => {
    const { model } = await fitHere(settings, noisyRows({ rows: 1000, classCount, shape }), { classCount });
    await expectSamePredictions(model, noisyRows({ rows: 300, seed: 2, shape }).features);
  });

  test('on every threshold and one float32 step either side', async () => {
    const train = noisyRows({ rows: 1000, classCount });
    const { model } = await fitHere(BOOSTING, train, { classCount });
    const probes = model.trees
      .flat()
      .flatMap(({ features, thresholds }) =>
        thresholds.flatMap((threshold, split) => around(threshold).map((value) => [features[split], value])),
      );
    const features = train.features.map((column, own) =>
      Float32Array.from(probes, ([feature, value], row) => (feature === own ? value : column[row % 1000])),
    );
    expect(probes.length).toBeGreaterThan(300);
    await expectSamePredictions(model, features);
  });
});

test.each([LOGISTIC, BOOSTING])('$type agrees on one row when training lacked a class', async (settings) => {
  const train = noisyRows({ rows: 500 });
  const { model } = await fitHere(
    settings,
    { ...train, targets: train.targets.map((k) => 2 * k) },
    { classCount: 3 },
  );
  await expectSamePredictions(model, noisyRows({ rows: 1, seed: 2 }).features);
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
