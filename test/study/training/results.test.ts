import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from 'd3-array';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { expect, test } from 'vitest';
import { workbench } from './training';

const { folder, call, of, run, train, tableStudy } = await workbench();

const NUMBERS = { type: 'formula', formula: 'y' };
function planted(normal) {
  const [strong, weak] = [normal(), normal()];
  return { strong, weak: 1000 * weak, noise: normal(), y: 2 * strong - weak + normal() };
}

test('numbers get linear and boosting by default, and the standardised coefficients are the planted ones', async () => {
  const { report, rows } = await run(tableStudy(3000, planted, { labels: NUMBERS, models: undefined }));
  expect(Object.keys(report.study.models)).toEqual(['linear', 'boosting']);
  const { metrics, verdict, importance } = report.models.linear;
  const own = rows('predictions').filter(({ model }) => model === 'linear');
  expect(metrics.mse).toBeCloseTo(
    mean(own, ({ label, prediction }) => (label - prediction) ** 2),
    10,
  );
  expect([metrics.r2, verdict]).toEqual([expect.closeTo(5 / 6, 1), 'edge']);
  expect(importance.coefficients.columns).toEqual([
    { name: 'strong', values: [expect.closeTo(2 / Math.sqrt(6), 1)] },
    { name: 'weak', values: [expect.closeTo(-1 / Math.sqrt(6), 1)] },
    { name: 'noise', values: [expect.closeTo(0, 1)] },
  ]);
  // Shuffling a term of variance v adds 2v to the squared error.
  const [strong, weak, noise] = importance.permutation;
  expect([strong.estimate / 8, weak.estimate / 2].map((ratio) => Math.abs(ratio - 1) < 0.15)).toEqual([
    true,
    true,
  ]);
  expect(Math.abs(noise.estimate)).toBeLessThan(0.02);
});

test("importance is by formula, with all of a formula's columns shuffled together", async () => {
  const features = {
    formulas: { signal: 'strong + period', idle: 'sma(noise, period)' },
    periods: [2, 3, 4],
  };
  const models = { model: { type: 'randomForest', trees: 30 } };
  const { importance } = (
    await train(
      tableStudy(2000, planted, { features, models, validation: { type: 'purgedKFold', folds: 3 } }),
    )
  ).models.model;
  expect(importance.permutation).toMatchObject([
    { name: 'signal' },
    { name: 'idle', estimate: expect.closeTo(0, 1) },
  ]);
  expect(importance.permutation[0].low).toBeGreaterThan(0.3);
  expect(importance.gain.map(({ name }) => name)).toEqual(['signal', 'idle']);
  expect(importance.gain[0].share + importance.gain[1].share).toBeCloseTo(1, 6);
});

test('a learner that needs scaling gets it: a feature in large units does not drown the others', async () => {
  const rowOf = (normal) => ({ ...planted(normal), noise: 1e6 * normal() });
  const { metrics, folds } = (await train(tableStudy(1500, rowOf, { models: { model: { type: 'knn' } } })))
    .models.model;
  expect(metrics.accuracy).toBeGreaterThan(0.8);
  expect(folds[0].preprocess.map(({ step }) => step)).toEqual(['dropConstant', 'standard']);
});

test('tuning picks the setting that suits the labels, and trains with it', async () => {
  const rowOf = (normal) => {
    const [a, b] = [normal(), normal()];
    return { a, b, y: Math.min(a, b) + 0.5 };
  };
  const models = {
    tuned: { type: 'tree', maxDepth: 9, tune: { values: { maxDepth: [1, 2] }, score: 'accuracy' } },
    fixed: { type: 'tree', maxDepth: 2 },
  };
  const { tuned, fixed } = (await train(tableStudy(1000, rowOf, { models }))).models;
  expect(tuned.folds[0].tuning).toMatchObject({
    score: 'accuracy',
    best: 1,
    trials: [{ values: { maxDepth: 1 } }, { values: { maxDepth: 2 } }],
  });
  expect(tuned.metrics).toEqual(fixed.metrics);
});

test('a level that drifts out of the training range is learned through a target window, and mapped back', async () => {
  const rowOf = (normal, row) => {
    const x = normal();
    return { x, y: row / 20 + 3 * x + 0.3 * normal() };
  };
  const models = {
    plain: { type: 'gradientBoosting' },
    rolling: { type: 'gradientBoosting', targetWindow: 50 },
  };
  const { plain, rolling } = (await train(tableStudy(2000, rowOf, { labels: NUMBERS, models }))).models;
  expect(plain.metrics.mse).toBeGreaterThan(500);
  expect(rolling.metrics.mse).toBeLessThan(1);
  expect(rolling.folds[0].trainRows).toBe(plain.folds[0].trainRows - 50);
});

test.each(['dissimilarity', 'oneClassSvm', 'dbscan'])(
  'a level shift at the split has %s reject every row; the run finishes and names the feature',
  async (type) => {
    const rowOf = (normal, row) => ({ ...planted(normal), level: normal() + (row < 600 ? 0 : 40) });
    const { report, rows, text } = await run(tableStudy(1000, rowOf, { preprocess: [{ type }] }));
    const { coverage, gates, trusted, rows: scored } = report.models.model;
    expect({ coverage, trusted, scored }).toEqual({ coverage: 0, trusted: undefined, scored: 200 });
    expect(gates[0].features[0].name).toBe('level');
    expect(new Set(rows('predictions').map((row) => row.trusted))).toEqual(new Set([false]));
    expect(text('report.html')).toContain('rejected all 200 rows. Most responsible: level');
  },
);

test.each([
  ['y > 0', { type: 'svm', landmarks: 40 }, [{ type: 'pruneCorrelated' }], 'probabilities', 'probability_1'],
  [
    'y > 0',
    { type: 'gradientBoosting' },
    [{ type: 'minMax' }, { type: 'pca' }, { type: 'dbscan' }],
    'probabilities',
    'probability_1',
  ],
  ['y', { type: 'knn' }, [], 'prediction', 'prediction'],
])(
  'the bundle of %s by %j holds its preprocessing, and gives the scored predictions',
  async (formula, model, preprocess, output, column) => {
    const rowOf = (normal) => ({ still: 1, ...planted(normal) });
    const study = tableStudy(500, rowOf, {
      labels: { type: 'formula', formula },
      preprocess,
      models: { model },
    });
    const out = join(folder, `bundle-${model.type}`);
    await call('exportModel', { ...of(study), model: 'model', out });
    const selfTest = JSON.parse(readFileSync(join(out, 'self-test.json'), 'utf8'));
    const session = await InferenceSession.create(join(out, 'model.onnx'));
    const features = new Tensor('float32', Float32Array.from(selfTest.features.flat()), [
      selfTest.bars.length,
      4,
    ]);
    const given = (await session.run({ features }))[output].data;
    const gaps = selfTest[output].flat().map((value, at) => Math.abs(value - given[at]));
    expect(Math.max(...gaps)).toBeLessThan(selfTest.tolerance);
    const scored = new Map((await run(study)).rows('predictions').map((row) => [row.bar, row[column]]));
    expect(selfTest[output].map((value) => [value].flat().at(-1))).toEqual(
      selfTest.bars.map((bar) => expect.closeTo(scored.get(bar), 6)),
    );
  },
);
