import { existsSync, readdirSync } from 'node:fs';
import { DuckDBInstance } from '@duckdb/node-api';
import { beforeAll, describe, expect, test } from 'vitest';
import { onnxGap, terminal } from '../support/command-line';

const studyOf = (file, settings = {}) => ({
  format: 1,
  instruments: { sample: { files: [file] } },
  ...settings,
});
const verdicts = ({ models }) => Object.values(models).map(({ verdict }) => verdict);

describe('a study of the default sample', () => {
  const shell = terminal();
  let report;
  beforeAll(() => {
    shell.json('sample', '--out', 'sample.csv');
    shell.write('study.json', studyOf('sample.csv'));
    report = shell.json('run', 'study.json', '--out', 'run', '--format', 'csv');
  });

  test('finds the planted trend, and says that the data is simulated', () => {
    expect(verdicts(report)).toEqual(['edge', 'edge']);
    expect(report.simulated).toBe(true);
    expect(shell.read('run/report.html')).toMatch(/simulated/i);
    expect(JSON.parse(shell.read('run/report.json'))).toEqual(report);
  });

  test.each([
    ['bars', 'bar,open_time,close_time,open,high,low,close,volume,value,ticks,vwap'],
    [
      'labels',
      'bar,time,entry_price,exit_time,exit_price,known_time,outcome,return,label,weight,upper_barrier,lower_barrier,ambiguous,crosses_gap,manual,computed_label,note',
    ],
    ['folds', 'fold,bar,role'],
    [
      'predictions',
      'model,fold,bar,time,label,prediction,trusted,probability_-1,probability_0,probability_1',
    ],
  ])('writes %s with its public columns', (name, header) => {
    expect(shell.read(`run/${name}.csv`).split('\n', 1)).toEqual([header]);
  });

  test('counts the rows into and out of each stage', () => {
    const rowsOut = Object.fromEntries(report.stages.map(({ stage, rowsOut }) => [stage, rowsOut]));
    for (const name of ['bars', 'labels', 'dataset'])
      expect(shell.rows(`run/${name}.csv`)).toHaveLength(rowsOut[name]);
    expect(report.stages.map(({ rowsIn }) => rowsIn)).toEqual([
      1_000_000,
      ...Object.values(rowsOut).slice(0, -1),
    ]);
  });

  test("lines up each row's features and label with its bar", () => {
    const bars = shell.rows('run/bars.csv');
    const labels = new Map(shell.rows('run/labels.csv').map((row) => [row.bar, row]));
    for (const row of shell.rows('run/dataset.csv').filter((_, at) => at % 97 === 0)) {
      const closes = bars.slice(row.bar - 9, row.bar + 1).map(({ close }) => close);
      const mean = closes.reduce((sum, close) => sum + close) / 10;
      const deviation = Math.sqrt(closes.reduce((sum, close) => sum + (close - mean) ** 2, 0) / 10);
      expect(row.z_10).toBeCloseTo((closes[9] - mean) / deviation, 8);
      expect(labels.get(row.bar)).toMatchObject({
        time: bars[row.bar].close_time,
        entry_price: closes[9],
        label: row.label,
      });
      expect(row.known_time).toBe(bars[row.bar + 10].close_time);
    }
  });

  test('purges between the parts, and predicts the validation rows alone', () => {
    const dataset = new Map(shell.rows('run/dataset.csv').map((row) => [row.bar, row]));
    const folds = shell.rows('run/folds.csv');
    const [train, validation, locked] = ['train', 'validation', 'test'].map((part) =>
      folds.filter(({ role }) => role === part).map(({ bar }) => dataset.get(bar)),
    );
    expect(train.at(-1).known_time < validation[0].time).toBe(true);
    expect(validation.at(-1).known_time < locked[0].time).toBe(true);
    const predicted = shell.rows('run/predictions.csv').filter(({ model }) => model === 'boosting');
    expect(predicted.map(({ bar }) => bar)).toEqual(validation.map(({ bar }) => bar));
    expect(
      predicted.filter(({ label, prediction }) => label === prediction).length / predicted.length,
    ).toBeCloseTo(report.models.boosting.metrics.accuracy, 12);
    expect(report.models.boosting.test).toBeUndefined();
  });

  test.each(['logistic', 'boosting'])(
    'exports the %s model that was scored, with a self-test',
    async (model) => {
      shell.json('export', 'study.json', '--model', model, '--out', model);
      expect(await onnxGap(shell, 'run', model)).toBeLessThan(1e-5);
      const { bars, probabilities } = JSON.parse(shell.read(`${model}/self-test.json`));
      const first = shell
        .rows('run/predictions.csv')
        .find((row) => row.model === model && row.bar === bars[0]);
      expect(probabilities[0]).toEqual(
        [-1, 0, 1].map((label) => expect.closeTo(first[`probability_${label}`], 9)),
      );
    },
  );

  test("is repeated exactly by its bundle's study, in a new workspace, on one thread and little memory", () => {
    shell.json('export', 'study.json', '--model', 'logistic', '--out', 'bundle');
    shell.json(
      'run',
      'bundle/study.json',
      '--out',
      'again',
      '--format',
      'csv',
      '--workspace',
      'other',
      '--threads',
      '1',
      '--memory',
      '256MB',
    );
    expect(shell.read('again/predictions.csv')).toBe(shell.read('run/predictions.csv'));
  });

  test('scores the test part only when asked, and counts each look', () => {
    const looks = [1, 2].map(() =>
      shell.json('run', 'study.json', '--out', 'final', '--format', 'csv', '--final'),
    );
    expect(looks.map(({ testLooks }) => testLooks)).toEqual([1, 2]);
    const { rows, test } = looks[0].models.logistic;
    expect(shell.rows('final/predictions.csv')).toHaveLength(2 * (rows + test.rows));
  });

  test('can stop early, and writes Parquet with UTC timestamps by default', async () => {
    shell.json('run', 'study.json', '--out', 'early', '--until', 'labels');
    expect(readdirSync(shell.path('early'))).toEqual([
      'bars.parquet',
      'columns.txt',
      'labels.parquet',
      'report.html',
      'report.json',
    ]);
    const connection = await (await DuckDBInstance.create()).connect();
    const result = await connection.runAndReadAll(
      'SELECT typeof(time), epoch_ms(time), outcome, weight FROM read_parquet($1) LIMIT 1',
      [shell.path('early/labels.parquet')],
    );
    const [{ time, outcome, weight }] = shell.rows('run/labels.csv');
    expect(result.getRows()).toEqual([
      ['TIMESTAMP WITH TIME ZONE', BigInt(Date.parse(time)), outcome, weight],
    ]);
  });

  test('warns of tables that an earlier run left in the folder', () => {
    shell.json('run', 'study.json', '--out', 'mixed', '--until', 'labels');
    expect(shell.json('run', 'study.json', '--out', 'mixed', '--until', 'bars').warnings).toEqual([
      expect.stringContaining('labels.parquet'),
    ]);
  });

  test('gives the same earlier rows when its file is cut short', () => {
    shell.write('short.csv', shell.read('sample.csv').split('\n', 123_457).join('\n'));
    shell.write('short.json', studyOf('short.csv'));
    shell.json('run', 'short.json', '--out', 'short', '--format', 'csv', '--until', 'dataset');
    for (const name of ['bars', 'labels', 'dataset']) {
      const [short, whole] = ['short', 'run'].map((run) =>
        shell.rows(`${run}/${name}.csv`).map(({ weight, ...row }) => row),
      );
      expect(short.length).toBeGreaterThan(500);
      expect(short).toEqual(whole.slice(0, short.length));
    }
  });
});

test('a pure random walk has no edge', () => {
  const shell = terminal();
  shell.json('sample', '--signal', '0', '--out', 'walk.parquet');
  shell.write('study.json', studyOf('walk.parquet'));
  const { stdout } = shell.run('run', 'study.json', '--out', 'run');
  expect(verdicts(JSON.parse(shell.read('run/report.json')))).toEqual(['no edge', 'no edge']);
  expect(stdout).toMatch(/logistic.*no edge/);
  expect(shell.read('run/report.html')).toMatch(/no edge/i);
});

test('under three days of data run on fixed settings, which the report gives', () => {
  const shell = terminal();
  shell.json('sample', '--rows', '3000', '--out', 'day.csv');
  shell.write('study.json', studyOf('day.csv'));
  const { study, warnings } = shell.json('run', 'study.json', '--out', 'run');
  expect(study).toMatchObject({
    bars: { type: 'tick', threshold: 5 },
    events: { type: 'everyBar' },
    labels: { horizon: 10 },
  });
  expect(warnings).toEqual([expect.stringContaining('under three days')]);
});

test('Ctrl-C stops a run, which then has written nothing', async () => {
  const shell = terminal();
  shell.write('study.json', {
    format: 1,
    instruments: { sample: { simulated: { rows: 200_000 } } },
    events: { type: 'everyBar' },
    models: {
      slow: { type: 'gradientBoosting', trees: 10_000, leaves: 1000, minLeafRows: 1, learningRate: 0.001 },
    },
  });
  const child = shell.start('run', 'study.json', '--out', 'run');
  await expect.poll(() => existsSync(shell.path('run')), { timeout: 60_000 }).toBe(true);
  child.kill('SIGINT');
  expect(await new Promise((resolve) => child.on('exit', resolve))).toBe(130);
  expect(readdirSync(shell.path('run'))).toEqual([]);
});
