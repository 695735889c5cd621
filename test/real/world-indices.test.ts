import { readFileSync } from 'node:fs';
import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { terminal } from '../support/command-line';
import { realFile } from '../support/real-data';

const LAGS = {
  ...Object.fromEntries(['snp', 'nyse', 'djia'].map((index) => [index, [1, 2, 3]])),
  ...Object.fromEntries(['nikkei', 'hangseng', 'ftse', 'dax', 'aord'].map((index) => [index, [0, 1, 2]])),
};
const formulas = Object.entries(LAGS).flatMap(([index, lags]) =>
  lags.map((lag) => [
    `${index}${lag}`,
    lag === 0 ? `logReturn(${index}_close, 1)` : `lag(logReturn(${index}_close, 1), ${lag})`,
  ]),
);

const studyOf = (file, model) => ({
  format: 1,
  instruments: { snp: { files: [file], columns: { close: 'snp_close' } } },
  events: { type: 'everyBar' },
  labels: { type: 'formula', formula: 'logReturn(close, 1) >= 0' },
  features: { formulas: Object.fromEntries(formulas) },
  validation: { type: 'split', train: 0.8, test: 0 },
  models: { model },
});

test("logistic regression gets about 0.72 on the world-index study, and the same with the file's rows shuffled", () => {
  const shell = terminal();
  const [header, ...lines] = readFileSync(realFile('indices/closing_data.csv'), 'utf8').trim().split(/\r?\n/);
  shell.write('shuffled.csv', [header, ...shuffler(randomLcg(0.5))(lines), ''].join('\n'));
  const [plain, shuffled] = [realFile('indices/closing_data.csv'), 'shuffled.csv'].map((file) => {
    shell.write('study.json', studyOf(file, { type: 'logistic' }));
    return shell.json('run', 'study.json', '--out', 'run').models.model;
  });
  console.log(
    `World indices: accuracy ${plain.metrics.accuracy} on ${plain.rows} rows, baseline ${plain.baseline.accuracy}`,
  );
  expect(Math.abs(plain.metrics.accuracy - 0.72)).toBeLessThan(0.015);
  expect(shuffled.metrics).toEqual(plain.metrics);
});

test('a network of 50 and 25 hidden units scores from 0.68 to 0.76 on the world-index study', () => {
  const shell = terminal();
  shell.write('study.json', studyOf(realFile('indices/closing_data.csv'), { type: 'mlp', layers: [50, 25] }));
  const { metrics, folds } = shell.json('run', 'study.json', '--out', 'run').models.model;
  console.log(
    `World indices: the network's accuracy is ${metrics.accuracy}, on the ${folds[0].backend} backend`,
  );
  expect(metrics.accuracy).toBeGreaterThan(0.68);
  expect(metrics.accuracy).toBeLessThan(0.76);
});
