import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { beforeAll, expect, test, vi } from 'vitest';
import { onnxGap, terminal } from '../../support/command-line';
import { largestGap } from '../../support/models';
import { BACKEND, networkProcesses, runOnnx, runTfjs } from '../../support/networks';

const shell = terminal({ TICKWRIGHT_BACKEND: BACKEND });
const studyOf = (models, settings = {}) => ({
  format: 1,
  instruments: { sample: { files: ['sample.csv'] } },
  models,
  ...settings,
});
const readJson = (name) => JSON.parse(shell.read(name));

async function expectSelfTestPasses(bundle) {
  const { onnx, tfjs } = readJson(`${bundle}/manifest.json`);
  const selfTest = readJson(`${bundle}/self-test.json`);
  const rows = selfTest[onnx.input];
  const shape = [rows.length, rows[0].length, ...(onnx.input === 'sequence' ? [rows[0][0].length] : [])];
  const input = [onnx.input, Float32Array.from(rows.flat(2)), shape];
  const json = readJson(`${bundle}/${tfjs.file}`);
  const weights = readFileSync(shell.path(`${bundle}/${json.weightsManifest[0].paths[0]}`));
  for (const outputs of [
    await runOnnx(shell.path(`${bundle}/model.onnx`), ...input),
    await runTfjs({ json, weights }, ...input),
  ]) {
    expect(Object.keys(outputs)).toEqual(onnx.outputs);
    const name = selfTest.probabilities ? 'probabilities' : 'prediction';
    expect(largestGap(outputs[name].values, selfTest[name].flat())).toBeLessThan(selfTest.tolerance);
  }
}

beforeAll(() => shell.json('sample', '--out', 'sample.csv', '--rows', '200000'));

test('a tuned network is scored, named with its backend, and exported with its preprocessing', async () => {
  const net = { type: 'mlp', epochs: 3, tune: { values: { layers: [[4], [8, 4]] } } };
  shell.write(
    'study.json',
    studyOf({ net, line: { type: 'logistic' } }, { preprocess: [{ type: 'robust' }, { type: 'pca' }] }),
  );
  const { stdout, stderr } = shell.run('run', 'study.json', '--out', 'run', '--format', 'csv', '--json');
  expect(stderr).not.toMatch(/tensorflow/i);
  const { folds, curve, importance } = JSON.parse(stdout).models.net;
  expect([folds[0].backend, curve.length]).toEqual([BACKEND, 3]);
  expect(folds[0].tuning.trials.map(({ values }) => values.layers)).toEqual([[4], [8, 4]]);
  expect(importance.permutation.some(({ estimate }) => estimate !== 0)).toBe(true);

  shell.json('export', 'study.json', '--model', 'net', '--out', 'bundle');
  expect(await onnxGap(shell, 'run', 'bundle')).toBeLessThan(1e-4);
  await expectSelfTestPasses('bundle');

  shell.json('export', 'study.json', '--model', 'line', '--out', 'bundle');
  expect(existsSync(shell.path('bundle/model.json'))).toBe(false);
  shell.write('bundle/model.json', 'mine');
  expect(shell.run('export', 'study.json', '--model', 'net', '--out', 'bundle').stderr).toMatch(
    /would replace .*model\.json/,
  );
});

test.each(['mixtureDensity', 'conv1d', 'lstm'])('the bundle of %s passes its own test', async (type) => {
  shell.write(
    'numbers.json',
    studyOf({ net: { type, epochs: 1, layers: [4] } }, { labels: { type: 'forwardReturn' } }),
  );
  shell.json('export', 'numbers.json', '--model', 'net', '--out', type);
  await expectSelfTestPasses(type);
});

test('an engine that is killed leaves no process training', async () => {
  shell.write('endless.json', studyOf({ net: { type: 'mlp', epochs: 10_000, earlyStopping: 0 } }));
  const engine = shell.start('run', 'endless.json', '--out', 'endless');
  const waiting = { timeout: 60_000, interval: 200 };
  const [trainer] = await vi.waitUntil(
    () => networkProcesses(engine.pid).length > 0 && networkProcesses(engine.pid),
    waiting,
  );
  const status = () =>
    spawnSync('ps', ['-o', 'stat=,time=', '-p', String(trainer)], { encoding: 'utf8' }).stdout.trim();
  // Loading takes less than two seconds of processor time, so by then it is training.
  await vi.waitUntil(() => /:0[2-9]|:[1-5]\d/.test(status()), waiting);
  engine.kill('SIGKILL');
  await once(engine, 'exit');
  await expect.poll(status, waiting).toMatch(/^(Z|$)/);
});
