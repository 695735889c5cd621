import { expect, test } from 'vitest';
import { linear } from '../../reference/learners.json';
import { fitHere, labelledRows, largestGap, noisyRows } from '../../support/models';
import { heldOutTable, trainingTable } from '../../support/tables';

const fit = (train, validation, l2 = 0) =>
  fitHere({ type: 'linear', l2 }, train, { classCount: 0, validation });

test.each(linear)(
  '$rows rows of 10 columns with penalty $l2 are fitted as by scikit-learn',
  async ({ rows, l2, predictions }) => {
    const { outputs } = await fit(trainingTable('friedman', rows), heldOutTable('friedman', 8), l2);
    expect(largestGap(outputs, predictions)).toBeLessThan(1e-6);
  },
);

test('constant, repeated and summed columns change no prediction, and copies share a coefficient', async () => {
  const widened = ({ features: [first, second, ...others], ...labels }) => ({
    ...labels,
    features: [
      first,
      first.map(() => 0.1),
      first,
      second,
      ...others,
      others[0].map((value, row) => value + others[1][row]),
    ],
  });
  const [train, validation] = [1, 2].map((seed) => noisyRows({ rows: 1000, classCount: 0, seed }));
  const plain = await fit(train, validation);
  const { model, outputs } = await fit(widened(train), widened(validation));
  expect(largestGap(outputs, plain.outputs)).toBeLessThan(1e-6);
  const half = plain.model.coefficients[0][0] / 2;
  expect(largestGap(model.coefficients[0].slice(0, 3), [half, 0, half])).toBeLessThan(1e-8);
});

test('far more columns than rows are fitted exactly', async () => {
  const train = noisyRows({ rows: 20, featureCount: 600, classCount: 0 });
  expect(largestGap((await fit(train, train)).outputs, train.targets)).toBeLessThan(1e-9);
});

test('the powers of a quintic are told apart', async () => {
  const points = [...Array(21).keys()];
  const powers = [1, 2, 3, 4, 5].map((power) => points.map((point) => point ** power));
  const train = labelledRows(
    powers,
    points.map((point) => powers.reduce((sum, column, at) => sum + (at + 2) * column[point], 7)),
  );
  const { model } = await fit(train, train);
  const slopes = model.coefficients[0].map((value, at) => value * model.scales[at] * model.targetSpread);
  expect(largestGap(slopes, [2, 3, 4, 5, 6])).toBeLessThan(1e-7);
});
