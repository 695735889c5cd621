import { describe, expect, it } from 'vitest';
import { transformFeatures } from '#quant/preprocess/apply-steps';
import { isScaled } from '#quant/preprocess/fitted';
import reference from '../../reference/preprocess.json';
import { largestGap } from '../../support/models';
import { fitStepsHere, normalColumns, preprocessHere } from '../../support/preprocess';

const later = reference.later.map((values) => Float32Array.from(values));
const sourcesOf = async (...request) => (await fitStepsHere(...request)).fitted.sources;

it.each(reference.transforms)(
  '$steps transforms new rows as scikit-learn does',
  async ({ steps, expected }) => {
    const { fitted } = await fitStepsHere(steps, reference.train);
    const features = transformFeatures(fitted, later);
    expect(features).toHaveLength(expected.length);
    features.forEach((values, column) => expect(largestGap(values, expected[column])).toBeLessThan(2e-5));
    expect((await preprocessHere(fitted, later)).features).toEqual(features);
    expect(isScaled(steps)).toBe(true);
  },
);

it('gives the training rows what it later gives the same rows, alone or together', async () => {
  const columns = normalColumns(301, 9);
  const { fitted, features } = await fitStepsHere([{ type: 'robust' }, { type: 'pca' }], columns);
  expect(transformFeatures(fitted, columns)).toEqual(features);
  const row = (table) => table.map((values) => values.slice(77, 78));
  expect(transformFeatures(fitted, row(columns))).toEqual(row(features));
});

it('takes no rows at all', async () => {
  const { fitted } = await fitStepsHere(
    [{ type: 'pca', count: 1 }, { type: 'dbscan' }],
    normalColumns(50, 2),
  );
  const { features, gates } = await preprocessHere(fitted, normalColumns(0, 2));
  expect(features).toEqual([new Float32Array()]);
  expect(gates).toMatchObject([{ rows: 0, rejected: 0, features: [] }]);
});

describe('constant columns', () => {
  it('are dropped with no step asked for, and named', async () => {
    const { fitted, features } = await fitStepsHere(
      [],
      [
        [3, 3, 3],
        [1, 2, 3],
      ],
    );
    expect(features).toEqual([Float32Array.of(1, 2, 3)]);
    expect(fitted).toMatchObject({ names: ['f1'], sources: [1] });
    expect(fitted.accounts[0].droppedColumns).toEqual([{ name: 'f0', why: 'constant' }]);
  });

  it('are refused when there is nothing else', async () => {
    await expect(fitStepsHere([], [[3, 3]])).rejects.toThrow('Every feature is constant');
  });
});

it('scales a feature with no interquartile range by its deviation', async () => {
  const { features } = await fitStepsHere([{ type: 'robust' }], [[0, 0, 0, 0, 500]]);
  expect([...features[0]]).toEqual([0, 0, 0, 0, 2.5]);
});

describe('selection', () => {
  it.each([1, 3, 5])("keeps the %i features with scikit-learn's highest F", async (count) => {
    const steps = [{ type: 'selectBest', count }];
    const { train, classes, values, classRanking, valueRanking } = reference;
    expect(await sourcesOf(steps, train, { targets: classes, classCount: 3 })).toEqual(
      classRanking.slice(0, count).sort(),
    );
    expect(await sourcesOf(steps, train, { targets: values })).toEqual(valueRanking.slice(0, count).sort());
  });

  it.each([0, 2])(
    'finds by mutual information a curve that correlation misses, with %i classes',
    async (classCount) => {
      const columns = normalColumns(3000, 6);
      const sizes = columns[4].map((value, row) => Math.abs(value) + 0.2 * columns[1][row]);
      const labels = { targets: classCount ? sizes.map((size) => Number(size > 0.7)) : sizes, classCount };
      expect(await sourcesOf([{ type: 'selectBest', count: 1 }], columns, labels)).toEqual([1]);
      expect(
        await sourcesOf([{ type: 'selectBest', count: 1, by: 'mutualInformation' }], columns, labels),
      ).toEqual([4]);
    },
  );

  it.each(['correlation', 'mutualInformation'])('by %s follows the rows that have the weight', async (by) => {
    const columns = normalColumns(1000, 2);
    const targets = columns[0].map((value, row) => (row < 700 ? value : columns[1][row]));
    const weights = targets.map((_, row) => (row < 700 ? 0.1 : 3.1));
    const steps = [{ type: 'selectBest', count: 1, by }];
    expect(await sourcesOf(steps, columns, { targets })).toEqual([0]);
    expect(await sourcesOf(steps, columns, { targets, weights })).toEqual([1]);
  });

  it('prunes a column for a twin that stays, but not for one that is gone', async () => {
    const [a, b] = normalColumns(2000, 2);
    const turned = (angle) => a.map((value, row) => value * Math.cos(angle) + b[row] * Math.sin(angle));
    const columns = [a, turned(0.25), turned(0.5), a.map((value) => 7 - 2 * value)];
    const { fitted } = await fitStepsHere([{ type: 'pruneCorrelated' }], columns);
    expect(fitted.names).toEqual(['f0', 'f2']);
    expect(fitted.accounts[1].droppedColumns[1]).toEqual({
      name: 'f3',
      why: 'correlation of -1.000 with f0',
    });
  });
});

describe('PCA', () => {
  const ALL = [{ type: 'pca', variance: 1 }];

  it('gives no component for exactly dependent columns', async () => {
    const [a, b, c] = normalColumns(700, 3).map((values) => values.map((value) => Math.round(64 * value)));
    const { fitted } = await fitStepsHere(ALL, [a, b, a, a.map((value, row) => value - b[row]), c, b]);
    expect(fitted).toMatchObject({ names: ['pc1', 'pc2', 'pc3'], sources: [null, null, null] });
  });

  it('keeps the whole variance of more columns than rows, in uncorrelated components', async () => {
    const { features } = await fitStepsHere(ALL, normalColumns(20, 150));
    const covariance = (x, y) => x.reduce((sum, value, row) => sum + value * y[row], 0) / 20;
    expect(features).toHaveLength(19);
    expect(features.reduce((sum, values) => sum + covariance(values, values), 0)).toBeCloseTo(150, 3);
    features.slice(1).forEach((values, k) => expect(covariance(values, features[k])).toBeCloseTo(0, 4));
  });

  it('standardises a single column', async () => {
    expect((await fitStepsHere(ALL, [[10, 30]])).features).toEqual([Float32Array.of(-1, 1)]);
  });
});
