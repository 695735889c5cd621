import { mean, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitHere, labelledRows, largestGap, noisyRows } from '../../support/models';

/** The values of each row's leaf, when every split of every node is tried on the rows themselves. */
function plainTree({ maxDepth, minLeafRows }, { features, targets, weights }, classCount) {
  const answers =
    classCount === 0
      ? [targets]
      : [...Array(classCount).keys()].map((k) => targets.map((own) => Number(own === k)));
  const weightOf = (rows) => sum(rows, (row) => weights[row]);
  const totalsOf = (rows) => answers.map((column) => sum(rows, (row) => weights[row] * column[row]));
  const merit = (rows) => sum(totalsOf(rows), (total) => total ** 2) / weightOf(rows);
  const all = [...targets.keys()];
  const priors = totalsOf(all).map((total) => total / weightOf(all));
  const extra = Math.sign(classCount);
  const values = [];
  (function grow(rows, depth) {
    let best = { merit: merit(rows) + 1e-9, sides: [] };
    for (const column of depth < maxDepth ? features : []) {
      for (const threshold of new Set(rows.map((row) => column[row]))) {
        const sides = [true, false].map((isLeft) =>
          rows.filter((row) => column[row] <= threshold === isLeft),
        );
        if (sides.some(({ length }) => length < minLeafRows)) continue;
        if (sum(sides, merit) > best.merit) best = { merit: sum(sides, merit), sides };
      }
    }
    const own = totalsOf(rows).map((total, k) => (total + extra * priors[k]) / (weightOf(rows) + extra));
    for (const row of rows) values[row] = own;
    for (const side of best.sides) grow(side, depth + 1);
  })(all, 0);
  return values.flat();
}

test('a tree is the one that a plain search of every split finds', async () => {
  const settings = fc.record({
    type: fc.constant('tree'),
    maxDepth: fc.integer({ min: 1, max: 5 }),
    minLeafRows: fc.integer({ min: 3, max: 20 }),
  });
  const table = fc.record({
    rows: fc.integer({ min: 50, max: 150 }),
    featureCount: fc.integer({ min: 4, max: 7 }),
    classCount: fc.constantFrom(0, 2, 3, 4),
    seed: fc.nat(),
    shape: fc.constantFrom((value) => value, Math.round),
  });
  await fc.assert(
    fc.asyncProperty(settings, table, async (chosen, shape) => {
      const { classCount } = shape;
      const train = noisyRows(shape);
      const { outputs } = await fitHere(chosen, train, { classCount, validation: train });
      expect(largestGap(outputs, plainTree(chosen, train, classCount))).toBeLessThan(1e-5);
    }),
    { numRuns: 30 },
  );
});

test('a tree grown to single rows gives each its own target', async () => {
  const train = noisyRows({ rows: 3000, classCount: 0 });
  const settings = { type: 'tree', maxDepth: 64, minLeafRows: 1 };
  const { outputs } = await fitHere(settings, train, { classCount: 0, validation: train });
  expect(largestGap(outputs, train.targets)).toBeLessThan(0.01);
});

test("a split deep in a tree falls in the middle of the gap between its node's rows", async () => {
  const values = [...Array(101).keys()];
  const isOuter = values.map((value) => Number(value < 10 || value > 90));
  const train = labelledRows(
    [isOuter, values],
    values.map((value) => (isOuter[value] ? 100 + Number(value > 50) : 0)),
  );
  const { model } = await fitHere({ type: 'tree', minLeafRows: 1 }, train, { classCount: 0 });
  expect(model.trees[0].thresholds).toEqual([0.5, 49.5]);
});

test.each([1, 0.3])(
  'drawing a share %d of the rows with replacement reaches 1 - e^-share of them',
  async (rowShare) => {
    const values = [...Array(200).keys()];
    const settings = { type: 'randomForest', minLeafRows: 1, rowShare };
    const { trees } = (await fitHere(settings, labelledRows([values], values), { classCount: 0 })).model;
    expect(mean(trees, (tree) => tree.values.length) / 200).toBeCloseTo(1 - Math.exp(-rowShare), 2);
  },
);

test('a root tries its share of the features, and more if those are constant', async () => {
  const { features, targets } = noisyRows({ rows: 200, featureCount: 9 });
  const settings = { type: 'randomForest', trees: 1000, maxDepth: 1, featureShare: 0.3 };
  const rootsOnAnswer = async (others) => {
    const { model } = await fitHere(settings, labelledRows([targets, ...others], targets));
    return mean(model.trees, (tree) => Number(tree.features[0] === 0));
  };
  expect(await rootsOnAnswer(features)).toBeCloseTo(0.3, 1);
  expect(await rootsOnAnswer(features.map((column) => column.map(() => 1)))).toBe(1);
});
