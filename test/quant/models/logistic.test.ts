import { expect, test } from 'vitest';
import { predict } from '#quant/models/models';
import reference from '../../reference/logistic.json';
import { fitHere, labelledRows, largestGap, noisyRows } from '../../support/models';

const UNPENALISED = { type: 'logistic', l2: 0 };

async function fittedProbabilities(settings, train, classCount = 2) {
  return (await fitHere(settings, train, { classCount, validation: train })).outputs;
}

test.each(reference)('$name: the fit is that of scikit-learn', async (expected) => {
  const { l2, classCount, features, classes, weights } = expected;
  const train = labelledRows(features, classes, weights);
  const { model } = await fitHere({ type: 'logistic', l2 }, train, { classCount });
  expect(largestGap(model.coefficients.flat(), expected.coefficients.flat())).toBeLessThan(2e-4);
  expect(largestGap(predict(model, train.features), expected.probabilities)).toBeLessThan(5e-5);
});

test.each([2, 3])(
  'constant and repeated columns change no unpenalised fit of %i classes',
  async (classCount) => {
    const plain = noisyRows({ rows: 500, classCount });
    const [first] = plain.features;
    const extra = [first.map(() => 0.1), first, first.map((value) => -2 * value)];
    const padded = { ...plain, features: [...plain.features, ...extra] };
    const expected = await fittedProbabilities(UNPENALISED, plain, classCount);
    expect(largestGap(await fittedProbabilities(UNPENALISED, padded, classCount), expected)).toBeLessThan(
      1e-4,
    );
  },
);

test.each([1e-30, 1e30])('features of size %d give the same fit', async (size) => {
  const expected = await fittedProbabilities(UNPENALISED, noisyRows({ rows: 300 }));
  const scaled = noisyRows({ rows: 300, shape: (value) => value * size });
  expect(largestGap(await fittedProbabilities(UNPENALISED, scaled), expected)).toBeLessThan(1e-4);
});

test.each([2, 3])('%i separable classes are told apart without a penalty', async (classCount) => {
  const positions = [...Array(20 * classCount).keys()];
  const train = labelledRows(
    [positions],
    positions.map((position) => Math.floor(position / 20)),
  );
  const probabilities = await fittedProbabilities(UNPENALISED, train, classCount);
  const own = Array.from(train.targets, (actual, row) => probabilities[row * classCount + actual]);
  expect(Math.min(...own)).toBeGreaterThan(0.999);
});

test('on a wide table, each coefficient is where the penalty balances the gradient', async () => {
  const train = noisyRows({ rows: 5000, featureCount: 300 });
  const { model, outputs: probabilities } = await fitHere({ type: 'logistic', l2: 100 }, train, {
    validation: train,
  });
  const residuals = train.weights.map(
    (weight, row) => weight * (train.targets[row] - probabilities[2 * row + 1]),
  );
  const balanced = train.features.map((column, feature) => {
    const pull = column.reduce((sum, value, row) => sum + residuals[row] * (value - model.means[feature]), 0);
    return (pull * model.scales[feature]) / 100;
  });
  expect(largestGap(model.coefficients[0], balanced)).toBeLessThan(2e-4);
});
