import { mean } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { scratchArena } from '#quant/kernels/arena';
import { predict } from '#quant/models/models';
import { layersOf, weightCount } from '#quant/networks/architecture';
import { predictBands } from '#quant/networks/bands';
import { forward, weightMatrices } from '#quant/networks/forward';
import { plainOperations } from '#quant/networks/plain-operations';
import { tensorOperations } from '#study/networks/tensor-operations';
import { fitHere, labelledRows, largestGap, lossOf, noisyRows } from '../../support/models';
import { BACKEND, EVERY_NETWORK, networkRequest, tensorFlow, trainHere } from '../../support/networks';

test(`these tests run on the ${BACKEND} backend`, async () => {
  expect((await tensorFlow()).getBackend()).toBe({ native: 'tensorflow', wasm: 'wasm' }[BACKEND]);
});

test.each(EVERY_NETWORK)(
  '$name learns, predicts what it watched, and leaves no tensor',
  async ({ settings, classCount, rowsOf }) => {
    const validation = rowsOf(300, 2);
    const { model, outputs, curve } = await trainHere(settings, rowsOf(640, 1), { classCount, validation });
    const blind =
      classCount === 0 ? outputs.map(() => mean(validation.targets)) : outputs.map(() => 1 / classCount);
    const loss = lossOf(outputs, validation);
    expect(loss).toBeLessThan(0.9 * lossOf(blind, validation));
    expect(predict(JSON.parse(JSON.stringify(model)), validation.features, validation.sequence)).toEqual(
      outputs,
    );
    if (settings.type !== 'mixtureDensity')
      expect(Math.min(...curve.map((point) => point.validation)) / loss).toBeCloseTo(1, 5);
    expect((await tensorFlow()).memory().numTensors).toBe(0);
  },
);

test.each(EVERY_NETWORK)('the gradient of $name is the slope of what it predicts', async ({ settings }) => {
  const tf = await tensorFlow();
  const steps = ['conv1d', 'lstm'].includes(settings.type) ? 6 : 1;
  const layers = layersOf(networkRequest(settings).settings, { steps, width: 2 }, 3);
  const normal = randomNormal.source(randomLcg(3))(0, 0.7);
  const [weights, values] = [weightCount(layers), 2 * steps * 2].map((length) =>
    Float32Array.from({ length }, normal),
  );
  const plain = plainOperations(scratchArena());
  const totalAt = (place, shift) => {
    const moved = weights.map((weight, at) => (at === place ? weight + shift : weight));
    const scores = forward(plain, layers, weightMatrices(plain, layers, moved), { values, width: 2 });
    return scores.values.reduce((sum, score) => sum + score * score, 0);
  };
  const slopes = Array.from(weights, (_, place) => (totalAt(place, 1e-3) - totalAt(place, -1e-3)) / 2e-3);

  const ops = { ...tensorOperations(tf), dropout: undefined };
  const gradient = tf.tidy(() => {
    const input = ops.constant(values, 2 * steps, 2);
    const gradientsAt = tf.grads((...matrices) => {
      const scores = forward(ops, layers, matrices, input);
      return tf.sum(tf.mul(scores, scores));
    });
    return gradientsAt(weightMatrices(ops, layers, weights)).flatMap((block) => [...block.dataSync()]);
  });
  expect(largestGap(gradient, slopes)).toBeLessThan(0.01 * Math.max(...slopes.map(Math.abs)));
});

test('a seed gives one model to the last bit, and another seed another', async () => {
  const train = noisyRows({ rows: 300 });
  const weightsOf = async (seed) =>
    (await trainHere({ type: 'mlp', epochs: 2, dropout: 0.3 }, train, { seed })).model.weights;
  const first = await weightsOf(1);
  expect(await weightsOf(2)).not.toEqual(first);
  expect(await weightsOf(1)).toEqual(first);
});

test('softmax converges on logistic regression, with uneven weights', async () => {
  const train = noisyRows({ rows: 400, classCount: 3 });
  train.weights = train.weights.map((weight, row) => weight * (train.targets[row] === 0 ? 2 : 0.5));
  const settings = { type: 'softmax', batchSize: 400, epochs: 250, learningRate: 0.05, weightDecay: 0 };
  const { model } = await trainHere(settings, train, { classCount: 3 });
  const exact = await fitHere({ type: 'logistic', l2: 0 }, train, { classCount: 3 });
  expect(largestGap(predict(model, train.features), predict(exact.model, train.features))).toBeLessThan(
    0.005,
  );
});

test('rows without weight change nothing, and a class that only they have is never predicted', async () => {
  const train = noisyRows({ rows: 200 });
  const padded = labelledRows(
    train.features.map((column) => [9, 9, ...column]),
    [2, 0, ...train.targets],
    [0, 0, ...train.weights],
  );
  const options = { classCount: 3, validation: padded };
  const [plain, more] = [
    await trainHere({ type: 'mlp', epochs: 1 }, train, options),
    await trainHere({ type: 'mlp', epochs: 1 }, padded, options),
  ];
  expect(more.model).toEqual(plain.model);
  expect(more.outputs.filter((_, at) => at % 3 === 2)).toEqual(new Float64Array(202));
});

test('early stopping keeps the best epoch, and without it watched rows change nothing', async () => {
  const [train, validation] = [1, 2].map((seed) => noisyRows({ rows: 100, featureCount: 30, seed }));
  const settings = { type: 'mlp', learningRate: 0.01, dropout: 0 };
  const { model, curve } = await trainHere({ ...settings, earlyStopping: 4 }, train, { validation });
  const losses = curve.map((point) => point.validation);
  const epochs = losses.indexOf(Math.min(...losses)) + 1;
  expect(curve.length).toBe(epochs + 4);
  expect((await trainHere({ ...settings, epochs }, train)).model).toEqual(model);

  const long = { ...settings, epochs: curve.length + 3, earlyStopping: 0 };
  expect((await trainHere(long, train, { validation })).model).toEqual((await trainHere(long, train)).model);
});

test("the mixture's 90% band covers from 87% to 93% of held-out rows, calm and wild alike", async () => {
  const normal = randomNormal.source(randomLcg(7))();
  const deviationAt = (volatility) => 0.002 * Math.exp(0.6 * volatility);
  const rowsOf = (length) => {
    const features = [0, 1, 2].map(() => Array.from({ length }, normal));
    return labelledRows(
      features,
      features[0].map((volatility, row) => 0.001 * features[1][row] + deviationAt(volatility) * normal()),
    );
  };
  const { model } = await trainHere({ type: 'mixtureDensity' }, rowsOf(3000), {
    classCount: 0,
    validation: rowsOf(1000),
  });
  const { features, targets } = rowsOf(6000);
  const { low, high, deviation } = predictBands(model, features);
  const all = [...targets.keys()];
  for (const rows of [
    all,
    all.filter((row) => features[0][row] < 0),
    all.filter((row) => features[0][row] > 0),
  ]) {
    const covered = mean(rows, (row) => Number(low[row] <= targets[row] && targets[row] <= high[row]));
    expect(covered).toBeGreaterThan(0.87);
    expect(covered).toBeLessThan(0.93);
  }
  expect(mean(all, (row) => Math.abs(Math.log(deviation[row] / deviationAt(features[0][row]))))).toBeLessThan(
    0.12,
  );
});
