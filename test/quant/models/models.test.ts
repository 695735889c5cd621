import { describe, expect, test } from 'vitest';
import { explainModel, predict } from '#quant/models/models';
import {
  EVERY_LEARNER,
  fitHere,
  labelledRows,
  largestGap,
  logLoss,
  lossOf,
  noisyRows,
} from '../../support/models';

const LOGISTIC = { type: 'logistic' };
const BOOSTING = { type: 'gradientBoosting', trees: 30 };
const FOREST = { type: 'randomForest', trees: 30 };

describe.each(EVERY_LEARNER)('$name', ({ settings, classCount }) => {
  const train = noisyRows({ rows: 601, classCount });
  const validation = noisyRows({ rows: 403, classCount, seed: 2 });
  const fit = (rows, watched = validation) => fitHere(settings, rows, { classCount, validation: watched });

  test('it beats a model without features, and predicts the same when read back from JSON', async () => {
    const { model, outputs } = await fit(train);
    expect(lossOf(outputs, validation)).toBeLessThan(classCount === 0 ? 20 : 0.9 * Math.log(classCount));
    expect(predict(JSON.parse(JSON.stringify(model)), validation.features)).toEqual(outputs);
  });

  test('neither watched rows, however wild, nor rows without weight change the model', async () => {
    const wild = noisyRows({ rows: 77, classCount, seed: 3, shape: (value) => value * 5e37 });
    const padded = labelledRows(
      train.features.map((column, feature) => [...wild.features[feature], ...column]),
      [...wild.targets, ...train.targets],
      [...wild.weights.map(() => 0), ...train.weights],
    );
    const watched = await fit(padded, wild);
    const alone = await fit(train, labelledRows([], []));
    expect(JSON.stringify(watched.model)).toBe(JSON.stringify(alone.model));
    expect(
      [...watched.outputs, ...watched.curve.map((point) => point.validation)].every(Number.isFinite),
    ).toBe(true);
    expect(alone.curve.every((point) => point.validation === null)).toBe(true);
    expect(alone.outputs).toHaveLength(0);
  });

  test('with constant features, it follows the weights', async () => {
    const targets = Array.from({ length: 600 }, (_, row) => row % Math.max(classCount, 2));
    const weights = targets.map((target) => (target === 1 ? 2.5 : 0.25));
    const rows = labelledRows([targets.map(() => 7)], targets, weights);
    const { outputs } = await fit(rows, rows);
    const share = classCount === 3 ? 2.5 / 3 : 2.5 / 2.75;
    const isMedian = settings.type === 'svm' && classCount === 0;
    expect(Math.abs(outputs[classCount === 0 ? 0 : 1] - (isMedian ? 1 : share))).toBeLessThan(0.06);
  });

  test('three rows, or a label that never changes, give finite outputs', async () => {
    const rows = labelledRows([[1, 2, 4]], classCount === 0 ? [0.1, 0.1, 0.1] : [0, 1, classCount - 1]);
    const { outputs } = await fit(rows, rows);
    expect(
      outputs.every(
        classCount === 0 ? (output) => Math.abs(output - 0.1) < 1e-9 : (share) => share > 0 && share < 1,
      ),
    ).toBe(true);
  });

  if (classCount === 0) {
    test('the unit and origin of the label do not matter', async () => {
      const moved = await fit({ ...train, targets: train.targets.map((target) => 6e4 + target / 2 ** 14) });
      const { outputs } = await fit(train);
      expect(
        largestGap(
          moved.outputs.map((output) => (output - 6e4) * 2 ** 14),
          outputs,
        ),
      ).toBeLessThan(0.02);
    });
  } else {
    test('a class that training never saw has probability 0', async () => {
      const shifted = { ...train, targets: train.targets.map((k) => (k === 0 ? 0 : k + 1)) };
      const gapped = await fitHere(settings, shifted, { classCount: classCount + 1, validation });
      const isUnseen = (index) => index % (classCount + 1) === 1;
      expect(gapped.outputs.filter((_, index) => !isUnseen(index))).toEqual((await fit(train)).outputs);
      expect(new Set(gapped.outputs.filter((_, index) => isUnseen(index)))).toEqual(new Set([0]));
      for (const point of gapped.curve.slice(-1))
        expect(point.validation).toBeCloseTo(logLoss(gapped.outputs, validation), 0);
    });
  }
});

test.each([
  [LOGISTIC, 2],
  [LOGISTIC, 3],
  ...[BOOSTING, FOREST].flatMap((settings) => [0, 2, 3].map((classCount) => [settings, classCount])),
])("the curve of %j with %i classes falls to the model's weighted losses", async (settings, classCount) => {
  const train = noisyRows({ rows: 4501, classCount });
  const validation = noisyRows({ rows: 2503, classCount, seed: 2 });
  const { model, curve, outputs } = await fitHere(settings, train, { classCount, validation });
  expect(curve.map(({ step }) => step)).toEqual(curve.map((_, index) => index + 1));
  expect(curve.at(-1).train / lossOf(predict(model, train.features), train)).toBeCloseTo(1, 5);
  expect(curve.at(-1).validation / lossOf(outputs, validation)).toBeCloseTo(1, 5);
  expect(curve.at(-1).validation).toBeLessThan(curve[0].validation - 0.02);
});

test.each([LOGISTIC, BOOSTING, FOREST])(
  'a class with one row leaves $type predicting the others as before',
  async (settings) => {
    const train = noisyRows({ rows: 2000 });
    const validation = noisyRows({ rows: 2000, seed: 2 });
    const before = (await fitHere(settings, train, { validation })).curve.at(-1).validation;
    train.targets[7] = 2;
    const { outputs } = await fitHere(settings, train, { classCount: 3, validation });
    expect(largestGap([logLoss(outputs, validation)], [before])).toBeLessThan(0.02);
  },
);

test.each([FOREST, { ...BOOSTING, rowShare: 0.5 }, { type: 'svm', landmarks: 20 }])(
  'another seed gives another $type',
  async (settings) => {
    const train = noisyRows({ rows: 200 });
    expect((await fitHere(settings, train, { seed: 2 })).model).not.toEqual(
      (await fitHere(settings, train)).model,
    );
  },
);

test.each([BOOSTING, { ...FOREST, featureShare: 0.6, minLeafRows: 100 }, { type: 'tree' }])(
  'the gain of $type goes to the features that matter',
  async (settings) => {
    const { gain } = explainModel(
      (await fitHere(settings, noisyRows({ rows: 2000, classCount: 0 }), { classCount: 0 })).model,
    );
    expect(gain.reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
    expect(largestGap(gain, [0.5, 0.5, 0, 0, 0])).toBeLessThan(0.07);
  },
);

test.each([{ type: 'linear' }, { type: 'svm', kernel: 'linear' }])(
  'the coefficients of $type are standardised',
  async (settings) => {
    const train = noisyRows({ rows: 3000, classCount: 0, shape: (value) => 10 * value });
    const { coefficients } = explainModel((await fitHere(settings, train, { classCount: 0 })).model);
    expect(largestGap(coefficients[0], [3 ** -0.5, -(3 ** -0.5), 0, 0, 0])).toBeLessThan(0.04);
  },
);

test.each([
  [BOOSTING, 2, [2, 0], /Only one class has any weight/],
  [BOOSTING, 0, [0, 0], /No training row has any weight/],
])(
  '%j with %i classes and weights %j is refused in plain words',
  async (settings, classCount, weights, message) => {
    const fit = fitHere(settings, labelledRows([[1, 2]], [0, 1], weights), { classCount });
    await expect(fit).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
  },
);
