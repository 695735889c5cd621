import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deviation, mean } from 'd3-array';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { expect, test } from 'vitest';
import { workbench } from '../training/training';

const { folder, call, of, run, train, tableStudy } = await workbench();

/** The label is whether the bar two back had the larger `x` than the bar four back: no single bar, nor their sum, tells. */
function orderStudy(models) {
  const xs = [];
  return tableStudy(
    2000,
    (normal, row) => {
      xs.push(normal());
      return { x: xs[row], noise: normal(), y: row < 4 ? 1 : xs[row - 2] - xs[row - 4] };
    },
    { models },
  );
}

const sequence = { steps: 6, formulas: { noise: 'noise', x: 'x' } };
const QUICK = { epochs: 10, learningRate: 0.02, batchSize: 64, dropout: 0 };
const CONV = { type: 'conv1d', sequence, layers: [8], ...QUICK };

test('conv1d and lstm learn a pattern in the order of the bars, which logistic on the last bar cannot', async () => {
  const lstm = { type: 'lstm', sequence, layers: [12], ...QUICK };
  const { report, rows, text } = await run(orderStudy({ conv: CONV, lstm, last: { type: 'logistic' } }));
  const { conv, last } = report.models;
  expect(last.metrics.accuracy).toBeLessThan(0.56);
  expect(last.verdict).toBe('no edge');
  for (const { metrics, verdict, importance } of [conv, report.models.lstm]) {
    expect(metrics.accuracy).toBeGreaterThan(0.9);
    expect(verdict).toBe('edge');
    expect(importance.permutation).toMatchObject([
      { name: 'x' },
      { name: 'noise', estimate: expect.closeTo(0, 1) },
    ]);
    expect(importance.permutation[0].low).toBeGreaterThan(0.5);
  }

  const barsOf = (name) => rows('predictions').flatMap(({ model, bar }) => (model === name ? bar : []));
  expect(barsOf('conv')).toEqual(barsOf('last'));
  expect([report.withoutWindow, rows('folds')[0].bar]).toEqual([5, 5]);
  expect(conv.window).toMatchObject({ steps: 6, channels: ['bars'], features: ['noise', 'x'] });
  expect(text('report.html')).toMatch(
    /Trained by TensorFlow\.js on .* backend[^]*Reads windows of 6 × 1 × 2/,
  );
});

test("a sequence model's bundle describes its tensor, and onnxruntime passes its self-test on raw windows", async () => {
  const study = orderStudy({ conv: CONV });
  const out = join(folder, 'bundle');
  await call('exportModel', { ...of(study), model: 'conv', out });
  const read = (name) => JSON.parse(readFileSync(join(out, name), 'utf8'));
  expect(read('manifest.json')).toMatchObject({
    onnx: { input: 'sequence' },
    warmUpBars: 5,
    sequence: { steps: 6, channels: ['bars'], features: ['noise', 'x'] },
  });
  const { sequence: windows, bars, probabilities, tolerance } = read('self-test.json');
  const lines = readFileSync(join(folder, study.instruments.table.files[0]), 'utf8').split('\n').slice(1);
  const raw = lines.slice(bars[0] - 5, bars[0] + 1).map((line) => line.split(',').map(Math.fround));
  expect(windows[0]).toEqual(raw.map(([, , x, noise]) => [noise, x]));
  const session = await InferenceSession.create(join(out, 'model.onnx'));
  const given = await session.run({
    sequence: new Tensor('float32', windows.flat(2), [windows.length, 6, 2]),
  });
  probabilities
    .flat()
    .forEach((own, at) => expect(Math.abs(given.probabilities.data[at] - own)).toBeLessThan(tolerance));
});

test('a sequence model is tuned and gated in k folds like any other', async () => {
  const tune = { values: { learningRate: [1e-6, 0.03] } };
  const { models } = await train({
    ...orderStudy({ conv: { ...CONV, epochs: 4, tune } }),
    validation: { type: 'purgedKFold', folds: 2 },
    preprocess: [{ type: 'dissimilarity', threshold: 0.1 }],
  });
  expect(models.conv.folds.map(({ tuning }) => tuning.best)).toEqual([1, 1]);
  expect(models.conv.coverage).toBeLessThan(1);
  expect(models.conv.metrics.accuracy).toBeGreaterThan(0.85);
});

test.each([
  ['its own unit', undefined],
  ['a target window', 200],
])("a mixture's band, learned in %s, is in the predictions and the scores", async (_, targetWindow) => {
  const spread = (x) => 10 * (x > 0 ? 3 : 1);
  const rowOf = (normal) => {
    const x = Math.sign(normal());
    return { x, y: 500 + spread(x) * normal() };
  };
  const mixture = {
    type: 'mixtureDensity',
    components: 1,
    layers: [4],
    targetWindow,
    epochs: 30,
    learningRate: 0.005,
    dropout: 0,
  };
  const study = tableStudy(4000, rowOf, {
    labels: { type: 'formula', formula: 'y' },
    validation: { type: 'split', train: 0.6, test: 0 },
    models: { mixture, line: { type: 'linear' } },
  });
  const { report, rows, text } = await run(study);
  const xs = new Map(rows('dataset').map(({ bar, x }) => [bar, x]));
  const own = rows('predictions').filter(({ model }) => model === 'mixture');
  const { coverage, width } = report.models.mixture.band;
  expect(coverage).toBeCloseTo(
    mean(own, (row) => Number(row.label >= row.quantile_5 && row.label <= row.quantile_95)),
    9,
  );
  expect(Math.abs(coverage - 0.9)).toBeLessThan(0.03);
  expect(width / (2 * 1.645 * 20)).toBeCloseTo(1, 0.7);
  for (const x of [-1, 1]) {
    const alike = own.filter(({ bar }) => xs.get(bar) === x);
    expect(mean(alike, (row) => row.deviation) / deviation(alike, (row) => row.label)).toBeCloseTo(1, 0.7);
  }
  expect(rows('predictions').find(({ model }) => model === 'line').deviation).toBeNull();
  expect(text('report.html')).toContain('The 90% band holds');
});

test("a forward return's band is drawn as prices, at the bar where its horizon ends", async () => {
  let close = 100;
  const study = tableStudy(600, (normal) => ({ close: (close *= 1 + 0.01 * normal()), x: normal() }), {
    labels: { type: 'forwardReturn', horizon: 3 },
    models: { mixture: { type: 'mixtureDensity', epochs: 2 } },
  });
  const { rows } = await run(study);
  const { bar, quantile_95 } = rows('predictions')[0];
  const window = { fromBar: 0, toBar: 600, most: 600 };
  const { lines, firstBar } = await call('predictionLines', {
    ...of(study),
    model: 'mixture',
    kind: 'band',
    ...window,
  });
  expect(lines[1].values[bar + 3 - firstBar]).toBeCloseTo(rows('bars')[bar].close * (1 + quantile_95), 4);
});
