import { describe, expect, it } from 'vitest';
import { mean } from '#quant/statistics/mean';
import reference from '../../reference/preprocess.json';
import { fitStepsHere, normalColumns, preprocessHere } from '../../support/preprocess';

const probes = reference.probes.map((values) => Float32Array.from(values));
const rowsOf = (columns, first, end) => columns.map((values) => values.slice(first, end));
const shifted = (columns, column, by) =>
  columns.map((values, k) => (k === column ? values.map((value) => value + by) : values));

async function judged(steps, train, later) {
  return preprocessHere((await fitStepsHere(steps, train)).fitted, later);
}

/** Each value keeps 90% of the one before, as indicators on overlapping windows do. */
function slowColumns(rows, count) {
  return normalColumns(rows, count).map((shocks) => {
    let level = 0;
    return shocks.map((shock) => (level = 0.9 * level + 0.44 * shock));
  });
}

const fatColumns = (rows, count) =>
  normalColumns(rows, count).map((values) => values.map((value) => Math.sinh(value) / 1.8));

describe.each(['dissimilarity', 'oneClassSvm', 'dbscan'])('the %s gate', (type) => {
  it.each([
    ['normal', 1, 1500, normalColumns],
    ['normal', 3, 1500, normalColumns],
    ['normal', 150, 400, normalColumns],
    ['slowly moving', 20, 1500, slowColumns],
    ['fat-tailed', 8, 1500, fatColumns],
  ])(
    'accepts nearly all %s rows of %i features, and none after a level shift, whose feature it names',
    async (_, count, rows, draw) => {
      const columns = draw(rows + 600, count);
      const { fitted } = await fitStepsHere([{ type }], rowsOf(columns, 0, rows));
      const later = rowsOf(columns, rows);
      expect(mean((await preprocessHere(fitted, later)).trusted)).toBeGreaterThan(0.95);

      const { trusted, gates } = await preprocessHere(fitted, shifted(later, count - 1, 30));
      expect(mean(trusted)).toBe(0);
      expect(gates).toMatchObject([
        { gate: type, step: 0, rows: 600, rejected: 600, features: [{ name: `f${count - 1}` }] },
      ]);
    },
  );

  it('names the original feature after a constant column, PCA and scaling', async () => {
    const [train, later] = [1, 2].map((seed) => [new Float32Array(300), ...normalColumns(300, 6, seed)]);
    const steps = [{ type: 'minMax' }, { type: 'pca' }, { type: 'standard' }, { type }];
    const { gates } = await judged(steps, train, shifted(later, 4, 15));
    expect(gates).toMatchObject([{ step: 3, rejected: 300, features: [{ name: 'f4' }] }]);
  });

  it('measures unscaled features alike, and leaves them as they are', async () => {
    const [train, later] = [1, 2].map((seed) =>
      normalColumns(300, 2, seed).map((values, k) => values.map((value) => value * 1e6 ** k)),
    );
    const moved = shifted(later, 0, 15);
    const { features, trusted } = await judged([{ type }], train, moved);
    expect(mean(trusted)).toBe(0);
    expect(features).toEqual(moved);
  });

  it.each([3, 24])('gives a row of %i features the same verdict alone as in a batch', async (count) => {
    const { fitted } = await fitStepsHere([{ type }], normalColumns(600, count));
    const later = normalColumns(150, count, 2).map((values) =>
      values.map((value) => value * (count > 3 ? 1.3 : 2)),
    );
    const { trusted } = await preprocessHere(fitted, later);
    const alone = [];
    for (const row of trusted.keys())
      alone.push(...(await preprocessHere(fitted, rowsOf(later, row, row + 1))).trusted);
    expect(alone).toEqual([...trusted]);
    expect(new Set(alone)).toEqual(new Set([0, 1]));
  });

  it('rejects the largest values that a feature can hold', async () => {
    const later = normalColumns(2, 20).map((values) => values.map((value) => Math.sign(value) * 3e38));
    const train = normalColumns(200, 20).map((values) => values.map((value) => value / 1e6));
    expect([...(await judged([{ type }], train, later)).trusted]).toEqual([0, 0]);
  });

  it('drops a wild training row, and later steps are fitted without it', async () => {
    const train = normalColumns(1000, 4);
    train[2][500] = 300;
    const { fitted, kept, features } = await fitStepsHere(
      [{ type, dropOutliers: true }, { type: 'standard' }],
      train,
    );
    expect(kept).not.toContain(500);
    expect(kept.length).toBeGreaterThan(975);
    expect(fitted.accounts[1].droppedRows).toBe(1000 - kept.length);
    expect(features[2]).toHaveLength(kept.length);
    features[2].forEach((value, place) => expect(Math.abs(value - train[2][kept[place]])).toBeLessThan(0.3));
    expect([...(await preprocessHere(fitted, rowsOf(train, 500, 501))).trusted]).toEqual([0]);
  });

  it('tells the rows of a table of flags from a new value', async () => {
    const flags = normalColumns(400, 2).map((values) => values.map((value) => Number(value > 0)));
    const later = [Float32Array.of(0, 1, 0, 1, 3), Float32Array.of(0, 0, 1, 1, 0)];
    expect([...(await judged([{ type }], flags, later)).trusted]).toEqual([1, 1, 1, 1, 0]);
  });
});

describe('dissimilarity', () => {
  it("is the index that scikit-learn's distances give", async () => {
    const { trusted, gates } = await judged(
      [{ type: 'dissimilarity', threshold: 0.2 }],
      reference.cloud,
      probes,
    );
    expect([...trusted]).toEqual(reference.dissimilarity.map((index) => Number(index <= 0.2)));
    expect(0.2 * gates[0].timesLimit).toBeCloseTo(
      mean(reference.dissimilarity.filter((index) => index > 0.2)),
      5,
    );
  });

  it('estimates the mean distance of many rows to 0.5%', async () => {
    // The mean distance between two of 1, 2, … n is (n + 1) / 3.
    const line = [Float32Array.from({ length: 8999 }, (_, row) => row + 1)];
    const { gates } = await judged([{ type: 'dissimilarity', threshold: 1 }], line, [
      Float32Array.of(8999 + 6000),
    ]);
    expect(Math.abs(gates[0].timesLimit / 2 - 1)).toBeLessThan(0.005);
  });

  it('drops nothing when it would drop most training rows, and says so', async () => {
    const steps = [{ type: 'dissimilarity', threshold: 0.01, dropOutliers: true }];
    const { kept, fitted } = await fitStepsHere(steps, normalColumns(100, 10));
    expect(kept).toHaveLength(100);
    expect(fitted.accounts[1].summary).toContain('none is dropped');
  });
});

describe('DBSCAN', () => {
  it("has scikit-learn's noise rows and core rows", async () => {
    const { fitted, kept } = await fitStepsHere(
      [{ type: 'dbscan', epsilon: 0.4, dropOutliers: true }],
      reference.cloud,
    );
    expect([...reference.cloud[0].keys()].filter((row) => !kept.includes(row))).toEqual(
      reference.dbscanNoise,
    );
    expect([...(await preprocessHere(fitted, probes)).trusted]).toEqual(reference.dbscanTrusted);
  });

  it('names the setting that leaves it no core row', async () => {
    await expect(fitStepsHere([{ type: 'dbscan', epsilon: 1e-4 }], reference.cloud)).rejects.toMatchObject({
      setting: 'preprocess.0.epsilon',
    });
    await expect(fitStepsHere([{ type: 'dbscan' }], normalColumns(4, 2))).rejects.toMatchObject({
      setting: 'preprocess.0.minPoints',
    });
  });
});

it("the one-class SVM agrees with scikit-learn's exact kernel away from the boundary", async () => {
  const { trusted } = await judged([{ type: 'oneClassSvm', nu: 0.1, gamma: 0.1 }], reference.cloud, probes);
  const clear = [...trusted.keys()].filter((row) => Math.abs(reference.svmScoreOverOffset[row] - 1) > 0.05);
  expect(clear.length).toBeGreaterThan(40);
  expect(clear.map((row) => trusted[row])).toEqual(
    clear.map((row) => Number(reference.svmScoreOverOffset[row] > 1)),
  );
});

it.each(['dissimilarity', 'oneClassSvm'])('the %s gate can be fitted on two rows', async (type) => {
  const { trusted } = await judged([{ type, dropOutliers: true }], [[1, 2]], [Float32Array.of(1, 2, 50)]);
  expect([...trusted]).toEqual([1, 1, 0]);
});
