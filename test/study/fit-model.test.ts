import { resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fitModel } from '#study/fit-model';
import { WorkerPool } from '#study/pool/worker-pool';
import { EVERY_LEARNER, fitRequest, noisyRows } from '../support/models';

const WORKER = resolve('out/main/worker.cjs');
const pools = [1, 2, 3].map((threads) => new WorkerPool(WORKER, threads));
afterAll(() => Promise.all(pools.map((pool) => pool.close())));

const train = noisyRows({ rows: 9000, featureCount: 21, classCount: 3 });
const validation = noisyRows({ rows: 1000, featureCount: 21, classCount: 3, seed: 2 });
const request = (settings) => fitRequest(settings, train, { classCount: 3, validation });
const BOOSTING = request({ type: 'gradientBoosting', trees: 40, leaves: 15 });
const LOGISTIC = request({ type: 'logistic' });
const LONG = request({
  type: 'gradientBoosting',
  trees: 10_000,
  leaves: 1024,
  minLeafRows: 1,
  learningRate: 0.001,
});

test('fits that run at once give the same bits as one by one, on any number of threads', async () => {
  const boosted = await fitModel(pools[0], BOOSTING);
  const linear = await fitModel(pools[0], LOGISTIC);
  for (const pool of pools) {
    expect(await fitModel(pool, BOOSTING)).toEqual(boosted);
    expect(await fitModel(pool, LOGISTIC)).toEqual(linear);
    const together = [BOOSTING, LOGISTIC, LOGISTIC, BOOSTING, LOGISTIC].map((each) => fitModel(pool, each));
    expect(await Promise.all(together)).toEqual([boosted, linear, linear, boosted, linear]);
  }
});

test.each(EVERY_LEARNER.filter(({ classCount }) => classCount !== 2))(
  '$name gives the same bits on 1 and 2 threads',
  async ({ settings, classCount }) => {
    const [rows, watched] = [3000, 500].map((count) =>
      noisyRows({ rows: count, featureCount: 21, classCount, seed: count }),
    );
    const each = fitRequest(settings, rows, { classCount, validation: watched });
    const fractions = [];
    const shared = await fitModel(pools[1], each, { onSteps: (_, fraction) => fractions.push(fraction) });
    expect(JSON.stringify(shared)).toBe(JSON.stringify(await fitModel(pools[0], each)));
    expect(fractions).toEqual([...fractions].sort((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  },
);

test.each([
  { type: 'randomForest', trees: 10_000 },
  { type: 'svm', landmarks: 4000 },
])('a cancelled $type gives its thread to the next fit', async (settings) => {
  const stop = new AbortController();
  const long = fitModel(pools[0], request(settings), { signal: stop.signal });
  setTimeout(() => stop.abort(), 100);
  await expect(long).rejects.toMatchObject({ name: 'AbortError' });
  expect((await fitModel(pools[0], LOGISTIC)).model.type).toBe('logistic');
});

test('the streamed batches add up to the curve, and their fractions rise to 1', async () => {
  const batches = [];
  const { curve } = await fitModel(pools[1], BOOSTING, { onSteps: (...batch) => batches.push(batch) });
  expect(curve).toHaveLength(40);
  expect(batches.flatMap(([points]) => points)).toEqual(curve);
  const fractions = batches.map(([, fraction]) => fraction);
  expect(fractions).toEqual([...fractions].sort((a, b) => a - b));
  expect([fractions[0], fractions.at(-1)]).toEqual([1 / 40, 1]);
});

test('cancelling ends running and waiting fits, and the next fit is unharmed', async () => {
  const expected = await fitModel(pools[0], BOOSTING);
  const stop = new AbortController();
  const options = { signal: stop.signal, onSteps: () => stop.abort() };
  const outcomes = await Promise.allSettled([1, 2, 3].map(() => fitModel(pools[1], LONG, options)));
  expect(outcomes.map(({ reason }) => reason.name)).toEqual(Array(3).fill('AbortError'));
  expect(await fitModel(pools[1], BOOSTING)).toEqual(expected);
});

test('a short fit gets a thread while a long one is using them all', async () => {
  const stop = new AbortController();
  let long;
  await new Promise((onSteps) => (long = fitModel(pools[1], LONG, { signal: stop.signal, onSteps })));
  await fitModel(pools[1], LOGISTIC);
  stop.abort();
  await expect(long).rejects.toMatchObject({ name: 'AbortError' });
});

test('closing the pool rejects running and waiting fits', async () => {
  const pool = new WorkerPool(WORKER, 2);
  const fits = [1, 2, 3].map(() => fitModel(pool, LONG, { onSteps: () => pool.close() }));
  expect((await Promise.allSettled(fits)).map(({ status }) => status)).toEqual(Array(3).fill('rejected'));
});

test('a table past the memory of a fit is refused, with the setting to change', async () => {
  const huge = { ...LOGISTIC, train: { ...train, features: Array(120_000).fill(train.features[0]) } };
  await expect(fitModel(pools[0], huge)).rejects.toMatchObject({ name: 'InputError', setting: 'features' });
});

test.each([
  [LOGISTIC, 2 ** 19, /fewer features or events, or raise --memory/],
  [request({ type: 'svm', landmarks: 4000 }), 2 ** 27, /fewer landmarks.*--memory/],
  [request({ type: 'randomForest', trees: 500, minLeafRows: 1 }), 2 ** 27, /Raise minLeafRows.*--memory/],
  [
    request({ type: 'randomForest', trees: 10_000, minLeafRows: 1 }),
    Infinity,
    /more leaves.*Raise minLeafRows/,
  ],
])('a fit too large for its budget is refused with a remedy (%#)', async (large, budget, message) => {
  const pool = Object.assign(new WorkerPool(WORKER, 1, budget), {
    warmUp() {},
    run: pools[0].run.bind(pools[0]),
  });
  await expect(fitModel(pool, large)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});
