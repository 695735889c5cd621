import { expect, test } from 'vitest';
import { tfjsModel } from '#export/networks/tfjs-model';
import { onnxModel } from '#export/onnx/onnx-model';
import { predict } from '#quant/models/models';
import { predictBands } from '#quant/networks/bands';
import { cutWindows } from '#quant/sequences/cut-windows';
import { normalCdf } from '#quant/statistics/normal';
import { largestGap } from '../support/models';
import { EVERY_NETWORK, runOnnx, runTfjs, trainHere } from '../support/networks';

const ROWS = 50;

function expectSameDistribution(outputs, model, features) {
  const { deviation, low, high } = predictBands(model, features);
  const [weights, means, deviations] = ['weights', 'means', 'deviations'].map(
    (name) => outputs[`component_${name}`].values,
  );
  const count = weights.length / ROWS;
  const chanceUnder = (value, row) =>
    weights.reduce(
      (sum, weight, at) =>
        Math.floor(at / count) === row ? sum + weight * normalCdf((value - means[at]) / deviations[at]) : sum,
      0,
    );
  expect(largestGap(outputs.deviation.values, deviation)).toBeLessThan(1e-4);
  expect(largestGap(low.map(chanceUnder), Array(ROWS).fill(0.05))).toBeLessThan(1e-4);
  expect(largestGap(high.map(chanceUnder), Array(ROWS).fill(0.95))).toBeLessThan(1e-4);
}

test.each(EVERY_NETWORK)(
  'onnxruntime and TensorFlow.js agree within 1e-4 for $name',
  async ({ settings, classCount, rowsOf }) => {
    const { model } = await trainHere({ ...settings, epochs: 3 }, rowsOf(256, 1), { classCount });
    const { features, sequence, targets } = rowsOf(ROWS, 2);
    const rows = [...targets.keys()];
    const input = sequence
      ? ['sequence', cutWindows({ ...sequence, scaling: undefined }, rows), [ROWS, sequence.steps, 2]]
      : [
          'features',
          Float32Array.from(rows.flatMap((row) => features.map((column) => column[row]))),
          [ROWS, features.length],
        ];
    const classes = [-1, 0, 1].slice(0, classCount);
    const ends = { featureCount: features.length, classes, steps: [], weightsFile: 'weights.bin' };
    const expected = predict(model, features, sequence);

    for (const outputs of [
      await runOnnx(onnxModel(model, ends), ...input),
      await runTfjs(tfjsModel(model, ends), ...input),
    ]) {
      const { values, shape } = outputs.probabilities ?? outputs.prediction;
      expect(shape).toEqual(classCount > 0 ? [ROWS, classCount] : [ROWS]);
      expect(largestGap(values, expected)).toBeLessThan(1e-4);
      if (settings.type === 'mixtureDensity') expectSameDistribution(outputs, model, features);
      if (classCount === 0) continue;
      const chances = rows.map((row) => expected.subarray(row * classCount, (row + 1) * classCount));
      expect(outputs.label.values).toEqual(chances.map((own) => classes[own.indexOf(Math.max(...own))]));
    }
  },
);
