import fc from 'fast-check';
import { expect, test } from 'vitest';
import { predict } from '#quant/models/models';
import { fitHere, labelledRows, largestGap, noisyRows } from '../../support/models';
import { plainBoosting } from './plain-boosting';

const STUMP = { type: 'gradientBoosting', trees: 1, leaves: 2, learningRate: 1, minLeafRows: 1 };

async function firstTree(settings, values, isPositive) {
  const train = labelledRows([values], values.map(isPositive));
  return (await fitHere({ ...STUMP, ...settings }, train)).model.trees[0][0];
}

test('a stump splits halfway between two values, and takes a Newton step on each side', async () => {
  // Each side has gradient ±1 and hessian 1/2.
  expect(await firstTree({ l2: 1.5 }, [4, -1, 2, -3], (value) => value > 0)).toEqual({
    features: [0],
    thresholds: [0.5],
    left: [~0],
    right: [~1],
    values: [-0.5, 0.5],
  });
});

test('it fits as a plain search of every split does', async () => {
  const settings = fc.record({
    type: fc.constant('gradientBoosting'),
    trees: fc.integer({ min: 1, max: 4 }),
    leaves: fc.integer({ min: 2, max: 9 }),
    learningRate: fc.constantFrom(0.1, 0.5),
    minLeafRows: fc.integer({ min: 3, max: 30 }),
    l2: fc.constantFrom(0, 0.5, 10),
    l1: fc.constantFrom(0, 1.3),
    minGain: fc.constantFrom(0, 2.1),
    maxDepth: fc.constantFrom(2, 64),
  });
  const table = fc.record({
    rows: fc.integer({ min: 50, max: 200 }),
    featureCount: fc.integer({ min: 3, max: 9 }),
    classCount: fc.integer({ min: 2, max: 3 }),
    seed: fc.nat(),
    shape: fc.constantFrom((value) => value, Math.round),
  });
  await fc.assert(
    fc.asyncProperty(settings, table, async (chosen, { classCount, ...rest }) => {
      const train = noisyRows({ classCount, ...rest });
      const { outputs: probabilities } = await fitHere(chosen, train, { classCount, validation: train });
      expect(largestGap(probabilities, plainBoosting(chosen, train, classCount))).toBeLessThan(1e-5);
    }),
    { numRuns: 40 },
  );
});

test('a table too wide to keep every histogram grows the same tree as its useful columns alone', async () => {
  const narrow = noisyRows({ rows: 400 });
  const wide = { ...narrow, features: [...narrow.features, ...Array(2000).fill(new Float32Array(400))] };
  const settings = { ...STUMP, leaves: 50 };
  const { trees } = (await fitHere(settings, narrow)).model;
  expect(trees[0][0].values).toHaveLength(50);
  expect((await fitHere(settings, wide)).model.trees).toEqual(trees);
});

test('neighbouring float32 values can be split', async () => {
  const [low, high] = [1 + 2 ** -23, 1 + 2 ** -22];
  expect((await firstTree({}, [low, high], (value) => value === high)).thresholds).toEqual([low]);
});

test('each of 256 distinct values can be split from the next, however rare', async () => {
  const values = [...Array(256).keys()].flatMap((value) => Array(value % 3 === 0 ? 30 : 1).fill(value));
  for (const last of [0, 1, 128, 253, 254]) {
    expect((await firstTree({}, values, (value) => value > last)).thresholds).toEqual([last + 0.5]);
  }
});

test('a value that fills most rows leaves the other bins to the rest', async () => {
  const values = [...Array(1000).keys(), ...Array(20_000).fill(5000)];
  for (const last of [17, 500, 983]) {
    const [threshold] = (await firstTree({}, values, (value) => value > last)).thresholds;
    expect(Math.abs(threshold - last)).toBeLessThan(4);
  }
});

test('too few rows for two leaves give the weighted shares of the classes', async () => {
  const train = labelledRows([[1, 2]], [0, 1], [1.5, 0.5]);
  const { outputs: probabilities } = await fitHere({ type: 'gradientBoosting' }, train, {
    validation: train,
  });
  expect(largestGap(probabilities, [0.75, 0.25, 0.75, 0.25])).toBeLessThan(1e-6);
});

test.each([0, 3])(
  'with %i classes, early stopping keeps the round that was best on the watched rows',
  async (classCount) => {
    const settings = { type: 'gradientBoosting', trees: 500, learningRate: 0.3, minLeafRows: 2 };
    const train = noisyRows({ rows: 300, classCount });
    const options = { classCount, validation: noisyRows({ rows: 300, classCount, seed: 2 }) };
    const { model, curve, outputs } = await fitHere({ ...settings, earlyStopping: 10 }, train, options);
    const losses = curve.map(({ validation }) => validation);
    const best = losses.indexOf(Math.min(...losses)) + 1;
    expect(curve).toHaveLength(best + 10);
    expect(model).toEqual((await fitHere({ ...settings, trees: best }, train, { classCount })).model);
    expect(outputs).toEqual(predict(model, options.validation.features));
  },
);

test('early stopping with no rows to watch keeps every round', async () => {
  const { model } = await fitHere(
    { type: 'gradientBoosting', trees: 9, earlyStopping: 2 },
    noisyRows({ rows: 100 }),
  );
  expect(model.trees[0]).toHaveLength(9);
});

test('each tree keeps to its own share of the features', async () => {
  const settings = { type: 'gradientBoosting', trees: 30, featureShare: 0.2 };
  const [trees] = (await fitHere(settings, noisyRows({ rows: 500, featureCount: 10 }))).model.trees;
  expect(Math.max(...trees.map(({ features }) => new Set(features).size))).toBe(2);
  expect(new Set(trees.flatMap(({ features }) => features)).size).toBe(10);
});

test('a tree learns from its share of the rows alone', async () => {
  const values = [...Array(100).keys()];
  const settings = { ...STUMP, leaves: 200, rowShare: 0.3 };
  const { model } = await fitHere(settings, labelledRows([values], values), { classCount: 0 });
  expect(model.trees[0][0].values).toHaveLength(30);
});
