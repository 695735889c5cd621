import { group, mean } from 'd3-array';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { workbench } from './training';

const { run, train, tableStudy } = await workbench();
const oneThread = await workbench(1);

const SAMPLE = {
  instruments: { sample: { simulated: { rows: 40_000 } } },
  bars: { type: 'tick', threshold: 20 },
  events: { type: 'everyBar' },
  models: { model: { type: 'logistic' } },
};
const planted = (normal) => {
  const x = normal();
  return { x, noise: normal(), y: x + normal() };
};

test('k-fold predicts each unlocked row once, from rows whose labels never meet those of its block', async () => {
  const { rows, report } = await run({ ...SAMPLE, validation: { type: 'purgedKFold', folds: 4, test: 0.1 } });
  const byBar = new Map(rows('dataset').map((row) => [row.bar, row]));
  const folds = group(
    rows('folds'),
    ({ fold }) => fold,
    ({ role }) => role,
  );
  const bars = (own) => own.map(({ bar }) => bar);
  expect(bars(rows('predictions'))).toEqual(bars(folds.get(4).get('train')));
  expect(folds.get(4).get('test')).toHaveLength(Math.round(byBar.size / 10));
  for (const fold of [0, 1, 2, 3]) {
    const [trained, held] = ['train', 'validation'].map((role) =>
      bars(folds.get(fold).get(role)).map((bar) => byBar.get(bar)),
    );
    expect(
      trained.filter((row) => row.known_time >= held[0].time && row.time <= held.at(-1).known_time),
    ).toEqual([]);
    expect(report.models.model.folds[fold]).toMatchObject({ trainRows: trained.length, rows: held.length });
  }
  const accuracy = mean(rows('predictions'), ({ label, prediction }) => Number(label === prediction));
  expect(report.models.model.metrics.accuracy).toBeCloseTo(accuracy, 12);
});

test('the test part of a k-fold is scored only on request, by a model of all the rows before it', async () => {
  const study = tableStudy(500, planted, { validation: { type: 'purgedKFold', test: 0.2 } });
  expect((await run(study)).report.models.model.test).toBeUndefined();
  const { rows, report } = await run(study, { final: true });
  expect(
    rows('predictions')
      .filter(({ fold }) => fold === 5)
      .map(({ bar }) => bar),
  ).toEqual([...Array(100).keys()].map((row) => 400 + row));
  expect(report.models.model.test).toMatchObject({ rows: 100, verdict: 'edge' });
});

test('report.html marks each validation row on the price, the way that the model leans', async () => {
  const { rows, text } = await run({ ...SAMPLE, validation: { type: 'split', train: 0.7, validation: 0.1 } });
  const ups = rows('predictions').filter((row) => row.probability_1 > row['probability_-1']).length;
  const { document } = parseHTML(text('report.html'));
  const marks = (colour) =>
    document.querySelector(`svg[aria-label^="The price"] [aria-label="dot"][fill="var(--${colour})"]`)
      .children.length;
  expect([marks('up'), marks('down')]).toEqual([ups, rows('predictions').length - ups]);
});

test('six groups held out two at a time give 15 folds and 5 paths', async () => {
  const { rows, report } = await run(tableStudy(600, planted, { validation: { type: 'combinatorial' } }));
  const { folds, paths, metrics, rows: scored } = report.models.model;
  expect([folds.length, paths.length, scored, rows('predictions').length]).toEqual([15, 5, 600, 3000]);
  expect(mean(paths, ({ logLoss }) => logLoss)).toBeCloseTo(metrics.logLoss, 12);
});

test('shifted bars add training rows, and change no row that is scored', async () => {
  const plain = await run(SAMPLE);
  const shifted = await run({ ...SAMPLE, bars: { ...SAMPLE.bars, shifted: 3 } });
  const [{ trainRows, shiftedRows }] = shifted.report.models.model.folds;
  const own = plain.report.models.model.folds[0].trainRows;
  expect(trainRows - shiftedRows).toBe(own);
  expect(Math.abs(shiftedRows - 3 * own)).toBeLessThanOrEqual(6);
  expect(shifted.text('folds.csv')).toBe(plain.text('folds.csv'));
});

describe('nothing that a fold learns comes from its held-out rows', () => {
  const MODELS = {
    tuned: { type: 'gradientBoosting', trees: 20, tune: { values: { leaves: [2, 4, 16] } } },
    stopped: { type: 'gradientBoosting', trees: 300, learningRate: 0.3, earlyStopping: 5 },
    near: { type: 'knn', neighbours: 15 },
  };
  const preprocess = [
    { type: 'robust' },
    { type: 'selectBest', count: 2 },
    { type: 'dissimilarity' },
    { type: 'pca' },
  ];

  // Rows 400 to 599 are held out. All but the first of them are replaced, and so is every label of them.
  test.each([
    [{ type: 'split', train: 0.4, validation: 0.2, test: 0.4 }, {}],
    [{ type: 'purgedKFold', folds: 5 }, {}],
    [
      { type: 'split', train: 0.4, validation: 0.2, test: 0.4 },
      { bars: { type: 'tick', threshold: 2, shifted: 1 } },
    ],
  ])('with %j and %j', async (validation, changes) => {
    const lastKept = changes.bars ? 401 : 400;
    const predictionsOf = async (isSpoilt) => {
      const rowOf = (normal, row) => {
        const own = { ...planted(normal), other: normal() };
        if (!isSpoilt || row < 400 || row >= 600) return own;
        return row <= lastKept
          ? { ...own, y: -own.y }
          : { x: 50 + own.x, noise: 9 * own.y, y: -own.y, other: 0 };
      };
      const weights = { classBalance: true, decay: 0.5 };
      const { rows } = await run(
        tableStudy(1000, rowOf, { validation, preprocess, weights, models: MODELS, ...changes }),
      );
      return rows('predictions')
        .filter(({ bar }) => bar === (changes.bars ? 200 : 400))
        .map(({ label, ...rest }) => rest);
    };
    const clean = await predictionsOf(false);
    expect(clean).toHaveLength(3);
    expect(await predictionsOf(true)).toEqual(clean);
  });
});

test('a searched d and GARCH are learned on the training rows alone', async () => {
  // Of the validation rows only the first, 800, is left as it was.
  const predictionsOf = async (isSpoilt) => {
    let level = 0;
    let shock = 0;
    const rowOf = (normal, row) => {
      shock = normal() * Math.sqrt(0.5 + 0.5 * shock ** 2);
      level += shock;
      const y = shock + normal();
      return isSpoilt && row > 800 ? { level: 300 * (row % 2), shock: 30 * shock, y } : { level, shock, y };
    };
    const { rows, report } = await run(
      tableStudy(1000, rowOf, {
        features: { formulas: { memory: 'leastFracDiff(level, 0.01)', risk: 'garch(shock)' } },
        validation: { type: 'split', train: '2023-11-15T11:32:20Z', test: 0 },
      }),
    );
    return { first: rows('predictions')[0], fits: report.features.fits };
  };
  const [clean, spoilt] = [await predictionsOf(false), await predictionsOf(true)];
  expect(clean.first.bar).toBe(800);
  expect(spoilt.first).toEqual(clean.first);
  // The tables' own fits do see those rows, so a model that used them would have changed.
  expect(clean.fits).toHaveLength(2);
  clean.fits.forEach((fit, at) => expect(spoilt.fits[at]).not.toEqual(fit));
});

test('a class that first comes in the test part is scored as one that the model missed', async () => {
  const rowOf = (normal, row) => {
    const x = normal();
    return { x, y: row >= 490 ? 0 : 2 * Math.sign(x) };
  };
  const study = tableStudy(500, rowOf, { labels: { type: 'formula', formula: 'sign(y)' } });
  const { report, rows } = await run(study, { final: true });
  const { classes, test: final } = report.models.model;
  expect([classes, final.classes]).toEqual([
    [-1, 1],
    [-1, 0, 1],
  ]);
  expect(final.confusion.map((counts) => counts[1])).toEqual([0, 0, 0]);
  const hits = rows('predictions').filter(({ bar, label, prediction }) => bar >= 400 && label === prediction);
  expect(final.metrics.accuracy).toBe(hits.length / 100);
  expect(final.verdict).toBe('edge');
});

test('the same seed gives the same predictions and scores on 1 and 2 threads, and another seed does not', async () => {
  const types = ['logistic', 'gradientBoosting', 'randomForest', 'tree', 'knn', 'svm'];
  const study = {
    ...SAMPLE,
    validation: { type: 'purgedKFold', folds: 2 },
    preprocess: [{ type: 'oneClassSvm' }],
    models: {
      ...Object.fromEntries(types.map((type) => [type, { type }])),
      svm: { type: 'svm', landmarks: 50 },
      tuned: { type: 'gradientBoosting', trees: 10, rowShare: 0.5, tune: { search: 'random', trials: 3 } },
    },
  };
  const [one, two] = [await oneThread.run(study), await run(study)];
  expect(one.text('predictions.csv')).toBe(two.text('predictions.csv'));
  expect(one.report.models).toEqual(two.report.models);
  const reseeded = await train({ ...study, seed: 2, models: { tuned: study.models.tuned } });
  expect(reseeded.models.tuned.metrics).not.toEqual(two.report.models.tuned.metrics);
});

test.each([
  ['too few rows', 12, planted, {}, 'at least 20 rows, and there are 12', 'events'],
  ...[
    [{ type: 'trendScan', maxWindow: 95 }, 'labels.maxWindow'],
    [{ type: 'extrema', window: 45 }, 'labels.window'],
    [{ type: 'formula', formula: 'lead(y, 95) > 0' }, 'labels.formula'],
  ].map(([labels, setting]) => [
    `a ${labels.type} label past the end`,
    100,
    planted,
    { labels },
    setting,
    setting,
  ]),
  [
    'a fold of one class',
    100,
    (normal, row) => ({ x: normal(), y: row < 50 ? normal() : 1 }),
    { validation: { type: 'purgedKFold', folds: 2 } },
    'Every training row of fold 0 has the label 1',
    'labels',
  ],
  [
    'one class left to tune on',
    100,
    (normal, row) => ({ x: normal(), y: row < 50 ? -1 : normal() }),
    { models: { model: { type: 'logistic', tune: {} } } },
    'leaves training rows of one label only',
    'models.model.tune',
  ],
  [
    'a learner of numbers',
    100,
    planted,
    { models: { model: { type: 'linear' } } },
    'Use logistic',
    'models.model.type',
  ],
  [
    'a learner of classes',
    100,
    planted,
    { labels: { type: 'formula', formula: 'y' } },
    'Use linear',
    'models.model.type',
  ],
  [
    'a target window longer than the training part',
    100,
    planted,
    { labels: { type: 'formula', formula: 'y' }, models: { model: { type: 'linear', targetWindow: 80 } } },
    'leaves only 0 training rows',
    'models.model.targetWindow',
  ],
])('%s gets a message that names the setting', async (_, count, rowOf, settings, message, setting) => {
  await expect(train(tableStudy(count, rowOf, settings))).rejects.toMatchObject({
    message: expect.stringContaining(message),
    setting,
  });
});
