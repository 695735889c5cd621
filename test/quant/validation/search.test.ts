import { expect, test } from 'vitest';
import { trialsOf } from '#quant/validation/search';
import { modelSchema } from '#shared/schema/models';

function trials(type, tune, seed = 1) {
  const settings = modelSchema.parse({ type, tune });
  return trialsOf(settings, settings.tune, seed, 'tune');
}

test('a grid tries every combination of the listed values', () => {
  expect(trials('svm', { values: { kernel: ['linear', 'rbf'], cost: [1, 10] } })).toEqual([
    { kernel: 'linear', cost: 1 },
    { kernel: 'linear', cost: 10 },
    { kernel: 'rbf', cost: 1 },
    { kernel: 'rbf', cost: 10 },
  ]);
});

test.each([
  ['logistic', 'l2', { min: 0.1, max: 100 }, [0.1, 1, 10, 100]],
  ['tree', 'maxDepth', { min: 2, max: 8 }, [2, 4, 6, 8]],
  ['tree', 'maxDepth', { min: 2, max: 3 }, [2, 3]],
])('a grid spreads the range of %s.%s as its slider does', (type, name, range, values) => {
  expect(trials(type, { values: { [name]: range } }).map((trial) => trial[name])).toEqual(values);
});

test('a random search stays within its ranges, and follows the seed', () => {
  const tune = {
    search: 'random',
    trials: 30,
    values: { leaves: { min: 2, max: 40 }, learningRate: { min: 0.01, max: 0.3 } },
  };
  const drawn = trials('gradientBoosting', tune);
  expect(drawn).toHaveLength(30);
  expect(drawn.every(({ leaves }) => Number.isInteger(leaves) && leaves >= 2 && leaves <= 40)).toBe(true);
  expect(drawn.every(({ learningRate }) => learningRate >= 0.01 && learningRate <= 0.3)).toBe(true);
  expect(trials('gradientBoosting', tune)).toEqual(drawn);
  expect(trials('gradientBoosting', tune, 2)).not.toEqual(drawn);
});

test.each(modelSchema.options.map(({ shape }) => shape.type.value))('%s has usual values to try', (type) => {
  expect(trials(type, {}).length).toBeGreaterThan(3);
});

test.each([
  [{ leafs: [4] }, 'Did you mean "leaves"?', 'tune.values.leafs'],
  [
    { earlyStopping: [4] },
    'not a setting of gradientBoosting that can be tuned',
    'tune.values.earlyStopping',
  ],
  [{ leaves: [4, 1] }, 'must be at least 2, not 1', 'tune.values.leaves'],
  [{ learningRate: { min: 0.1, max: 3 } }, 'must be at most 1, not 3', 'tune.values.learningRate'],
  [{ l1: [...Array(30).keys()], l2: [...Array(30).keys()] }, '900 combinations', 'tune.values'],
])('the values %j are refused', (values, message, setting) => {
  expect(() => trials('gradientBoosting', { values })).toThrow(
    expect.objectContaining({ message: expect.stringContaining(message), setting }),
  );
});
