import { execFileSync } from 'node:child_process';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WORKER_FILE } from '#engine/installation';
import { checkSize } from '#quant/networks/check-size';
import { InputError } from '#shared/input-error';
import { fitModel } from '#study/fit-model';
import { WorkerPool } from '#study/pool/worker-pool';
import { noisyRows } from '../../support/models';
import {
  BACKEND,
  EVERY_NETWORK,
  networkProcesses,
  networkRequest,
  noisyWindows,
} from '../../support/networks';

const train = noisyRows({ rows: 300 });
const QUICK = networkRequest({ type: 'mlp', epochs: 3 }, train);
const ENDLESS = networkRequest({ type: 'mlp', epochs: 10_000, batchSize: 1 }, train);

const pools = [];
const poolOf = (...limits) => pools[pools.push(new WorkerPool(WORKER_FILE, ...limits)) - 1];

beforeEach(() => vi.stubEnv('TICKWRIGHT_BACKEND', BACKEND));
afterEach(async () => {
  await Promise.all(pools.splice(0).map((pool) => pool.close()));
  vi.unstubAllEnvs();
  expect(networkProcesses(process.pid)).toEqual([]);
});

test('every network trains in a process, alike in one or two, and reports each epoch as it goes', async () => {
  const requests = EVERY_NETWORK.map(({ settings, classCount, rowsOf }) =>
    networkRequest({ ...settings, epochs: 2 }, rowsOf(100, 1), { classCount, validation: rowsOf(20, 2) }),
  );
  const [one, two] = [poolOf(1), poolOf(2)];
  const told = [];
  const onSteps = (points) => told.push(...points);
  const [inTurn, together] = await Promise.all([
    Promise.all(requests.map((request) => fitModel(one, request, { onSteps }))),
    Promise.all(requests.map((request) => fitModel(two, request))),
  ]);
  expect(together).toEqual(inTurn);
  expect(inTurn.map(({ backend, curve }) => [backend, curve.length])).toEqual(
    requests.map(() => [BACKEND, 2]),
  );
  expect(told).toEqual(inTurn.flatMap(({ curve }) => curve));
  expect(networkProcesses(process.pid)).toHaveLength(3);
});

test('a crash fails its own fit with a remedy, a cancel ends its process, and the next fit trains', async () => {
  const pool = poolOf(1);
  let pid;
  const crash = () => pid ?? process.kill(([pid] = networkProcesses(process.pid))[0], 'SIGKILL');
  const error = await fitModel(pool, ENDLESS, { onSteps: crash }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/stopped while training a network \(SIGKILL\)\. Finished models are kept/);

  const stop = new AbortController();
  const cancelled = fitModel(pool, ENDLESS, {
    signal: stop.signal,
    onSteps: () => stop.abort(new Error('Cancelled')),
  });
  await expect(cancelled).rejects.toThrow('Cancelled');
  expect((await fitModel(pool, QUICK)).curve).toHaveLength(3);
  expect(networkProcesses(process.pid)).toHaveLength(1);
});

test('left to itself, it takes the native backend only if that loads', async () => {
  vi.stubEnv('TICKWRIGHT_BACKEND', '');
  const load =
    "try { require('@tensorflow/tfjs-node'); console.log('native') } catch { console.log('wasm') }";
  const loads = execFileSync(process.execPath, ['-e', load], { encoding: 'utf8', stdio: 'pipe' }).trim();
  if (BACKEND === 'native') expect(loads).toBe('native');
  expect((await fitModel(poolOf(1), QUICK)).backend).toBe(loads);
});

test.each([
  [{ type: 'mlp', layers: [4096, 4096] }, Infinity, /16,809,985 weights, and the limit is 5,000,000/],
  [
    { type: 'mlp', layers: [1000, 1000] },
    2 ** 25,
    /more memory than is allowed.*narrower layers, or raise --memory/,
  ],
])('%j within %d bytes is refused before any process starts', async (settings, budget, message) => {
  await expect(fitModel(poolOf(1, budget), networkRequest(settings, train))).rejects.toThrow(message);
  expect(networkProcesses(process.pid)).toEqual([]);
});

test('windows that fill their quarter of the memory can be trained on, and no more than a third can', () => {
  const rows = noisyWindows({ rows: 100_000 });
  const request = networkRequest({ type: 'conv1d', batchSize: 8 }, rows, { validation: rows });
  const held = rows.sequence.values.byteLength + rows.sequence.previous.byteLength;
  expect(() => checkSize(request.settings, request, 4 * held)).not.toThrow();
  expect(() => checkSize(request.settings, request, 3 * held)).toThrow(/raise --memory/);
});

test('an unknown backend is refused by name', async () => {
  vi.stubEnv('TICKWRIGHT_BACKEND', 'gpu');
  await expect(fitModel(poolOf(1), QUICK)).rejects.toThrow(
    'TICKWRIGHT_BACKEND is "gpu". Set it to native or wasm',
  );
});
