import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, it } from 'vitest';
import { WorkerPool } from '#study/pool/worker-pool';
import { fitPreprocess, preprocessRows } from '#study/preprocess-rows';
import { normalColumns, preprocessRequest } from '../support/preprocess';

const WORKER = resolve('out/main/worker.cjs');
const pools = [1, 2, 3].map((threads) => new WorkerPool(WORKER, threads));
afterAll(() => Promise.all(pools.map((pool) => pool.close())));

const train = normalColumns(3000, 40);
const later = normalColumns(700, 40, 2).map((values) => values.map((value) => 1.3 * value));
const EVERY_STEP = preprocessRequest(
  [
    { type: 'robust' },
    { type: 'pruneCorrelated' },
    { type: 'dbscan', dropOutliers: true },
    { type: 'selectBest', count: 35, by: 'mutualInformation' },
    { type: 'oneClassSvm', dropOutliers: true },
    { type: 'pca', count: 25 },
    { type: 'dissimilarity', dropOutliers: true },
  ],
  train,
  { targets: train[3] },
);

async function fitAndJudge(pool) {
  const fit = await fitPreprocess(pool, EVERY_STEP);
  return { fit, judged: await preprocessRows(pool, fit.fitted, later) };
}

it('gives the same bits on any number of threads, and for fits that run at once', async () => {
  const expected = await fitAndJudge(pools[0]);
  expect(await fitAndJudge(pools[2])).toEqual(expected);
  expect(await Promise.all([pools[1], pools[1]].map(fitAndJudge))).toEqual([expected, expected]);
});

it.each(['dbscan', 'dissimilarity'])('fits %s on 180,000 dense rows in tens of megabytes', async (type) => {
  const pool = new WorkerPool(WORKER, 1);
  try {
    const { kept } = await fitPreprocess(
      pool,
      preprocessRequest([{ type, dropOutliers: true }], normalColumns(180_000, 4)),
    );
    expect(kept.length).toBeGreaterThan(0.97 * 180_000);
    expect((await pool.memories.take()).grow(0) * 2 ** 16).toBeLessThan(30e6);
  } finally {
    await pool.close();
  }
});

it('frees its threads and memory for the next fit when cancelled', async () => {
  const endless = preprocessRequest([{ type: 'dbscan', epsilon: 0.001 }], normalColumns(400_000, 16));
  const controller = new AbortController();
  const fits = [0, 1].map(() => fitPreprocess(pools[1], endless, controller.signal));
  await setTimeout(300);
  controller.abort(new Error('No longer wanted'));
  await Promise.all(fits.map((fit) => expect(fit).rejects.toThrow('No longer wanted')));
  const { features } = await fitPreprocess(pools[1], preprocessRequest([{ type: 'minMax' }], [[0, 1, 4]]));
  expect(features).toEqual([Float32Array.of(-1, -0.5, 1)]);
});

it("passes on a mistake in a step's settings", async () => {
  const fit = fitPreprocess(pools[1], preprocessRequest([{ type: 'dbscan', epsilon: 0.001 }], train));
  await expect(fit).rejects.toMatchObject({ name: 'InputError', setting: 'preprocess.0.epsilon' });
});
