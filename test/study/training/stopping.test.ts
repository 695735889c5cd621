import { expect, test } from 'vitest';
import { workbench } from './training';

const { call, of, train, tableStudy } = await workbench();

/** Hours of work, so a test that waited for it would time out. */
const ENDLESS = {
  type: 'gradientBoosting',
  trees: 10_000,
  leaves: 500,
  minLeafRows: 1,
  tune: { search: 'random', trials: 200, values: { learningRate: { min: 0.001, max: 0.01 } } },
};
const QUICK = { quick: { type: 'linear' } };
const studyOf = (models, validation = { type: 'split' }) =>
  tableStudy(2000, (normal) => ({ x: normal(), y: normal() }), {
    labels: { type: 'formula', formula: 'y' },
    models,
    validation,
  });

test('cancelling a tuning of many folds frees every thread', async () => {
  const controller = new AbortController();
  const tune = { ...ENDLESS.tune, values: { trees: [1, 10_000], ...ENDLESS.tune.values } };
  const study = studyOf({ endless: { ...ENDLESS, tune } }, { type: 'combinatorial', groups: 10 });
  const report = ({ doing }) => doing.startsWith('Tuning') && controller.abort();
  await expect(call('train', of(study), { signal: controller.signal, report })).rejects.toHaveProperty(
    'name',
    'AbortError',
  );
  expect((await train(studyOf(QUICK))).models.quick.rows).toBe(400);
});

test('a model that cannot be trained stops the others', async () => {
  const study = studyOf({ endless: ENDLESS, refused: { type: 'linear', targetWindow: 1500 } });
  await expect(train(study)).rejects.toHaveProperty('setting', 'models.refused.targetWindow');
  expect((await train(studyOf({ other: { type: 'linear', l2: 1 } }))).models.other.rows).toBe(400);
});
