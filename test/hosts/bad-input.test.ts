import { mkdirSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/command-line';

const shell = terminal();
const TRADES = [
  'time,price,size',
  ...Array.from({ length: 600 }, (_, tick) => `${1_700_000_000 + tick},${100 + (tick % 7)},2`),
].join('\n');
shell.write('trades.csv', TRADES);
shell.write('spread.csv', TRADES.replaceAll(',100,', ',-3,'));
shell.write('prices.csv', TRADES.replace(/,(size|2)$/gm, ''));
shell.write('twice.json', '{ "format": 1, "seed": 1, "seed": 2 }');
shell.write('broken.json', '{\n  "format": 1\n  "instruments": {}\n}');

function expectRefusal(args, cause) {
  const { status, stdout, stderr } = shell.run(...args);
  expect(stderr).toMatch(/^error: .+\n$/);
  expect(stderr).toMatch(cause);
  expect([status, stdout]).toEqual([2, '']);
}

function writeStudy(settings, file = 'trades.csv') {
  shell.write('study.json', { format: 1, instruments: { a: { files: [file] } }, ...settings });
}

describe('bad input gives a one-line cause and exit 2', () => {
  const bars = (file, flags) => `bars ${file} --out bars.csv --type ${flags}`;

  test.each([
    ['inspect nowhere.csv', /no file .*nowhere\.csv/],
    ['run nowhere.json --out run', /nowhere\.json does not exist/],
    ['serve nowhere.json', /nowhere\.json does not exist/],
    ['run broken.json --out run', /broken\.json is not valid JSON at line 3, column 3: comma expected/],
    ['run twice.json --out run', /column 27: "seed" is given twice/],
    ['inspct trades.csv', /unknown command 'inspct' \(Did you mean inspect\?\)/],
    ['inspect trades.csv --spikes maybe', /--spikes cannot be "maybe". Use one of: on, off/],
    ['inspect trades.csv --columns tme=ts', /--columns tme is not a known setting. Did you mean "time"/],
    ['inspect trades.csv --memory 4', /--memory.*such as 4GB/],
    ['inspect trades.csv --workspace trades.csv', /trades\.csv.* not a folder/],
    ['sample --rows many --out s.csv', /--rows must be a number, not "many"/],
    ['sample --out s.xlsx', /End its name in .csv or .parquet/],
    [bars('trades.csv', 'tick --threshold 0'), /--threshold must be above 0, not 0/],
    [bars('trades.csv', 'tick --threshold 5 --per-day 5'), /takes --threshold or --per-day, not both/],
    [bars('trades.csv', 'dollar --per-day 10'), /Give a fixed threshold instead, such as 12000/],
    [bars('trades.csv', 'volume --threshold 5000'), /adds up to only 1,200/],
    [bars('spread.csv', 'dollar --threshold 500'), /Dollar bars need prices above 0, and these fall to -3/],
    [bars('prices.csv', 'volume --threshold 5'), /volume bars need trade sizes/],
  ])('%s', (command, cause) => expectRefusal(command.split(' '), cause));

  test.each([
    [{ lables: {} }, /lables is not a known setting. Did you mean "labels"/],
    [{ labels: { type: 'tripleBarrier', profit: -1 } }, /labels.profit must be above 0, not -1/],
    [{ instruments: { a: { files: ['gone-*.zip'] } } }, /No file matches/],
    [{ features: { formulas: { x: 'smma(close, 3)' } } }, /Did you mean "sma"/],
    [
      { bars: { type: 'tick', threshold: 50 } },
      /at least 20 rows, and there are 0: 12 events fall in the warm-up/,
    ],
    [
      { labels: { type: 'tripleBarrier', horizon: '4h' } },
      /passes the end of the data. Shorten labels.horizon/,
    ],
    [{ events: { type: 'cusum', unit: 'return' } }, /only 0 events.*events.threshold/],
    [
      { labels: { type: 'tripleBarrier', unit: 'price', profit: 50, stop: 50 } },
      /Every training row has the label 0/,
    ],
  ])('a study with %j', (settings, cause) => {
    writeStudy(settings);
    expectRefusal(['run', 'study.json', '--out', 'run'], cause);
  });

  test('a model that the study does not have', () => {
    writeStudy({});
    expectRefusal(
      ['export', 'study.json', '--model', 'boost', '--out', 'bundle'],
      /no model "boost". Did you mean "boosting"/,
    );
  });
});

test("no output replaces the user's ticks or study", () => {
  writeStudy({});
  const study = shell.read('study.json');
  expectRefusal(
    ['bars', 'trades.csv', '--type', 'tick', '--threshold', '5', '--out', './trades.csv'],
    /would replace/,
  );
  expectRefusal(['export', 'study.json', '--model', 'logistic', '--out', '.'], /study\.json would replace/);
  expect([shell.read('trades.csv'), shell.read('study.json')]).toEqual([TRADES, study]);
});

test("a bundle does not replace another study, and a workspace does not take over the user's folders", () => {
  mkdirSync(shell.path('project/cache'), { recursive: true });
  shell.write('project/study.json', 'mine');
  writeStudy({});
  expectRefusal(['export', 'study.json', '--model', 'logistic', '--out', 'project'], /not part of a bundle/);
  expectRefusal(
    ['inspect', 'trades.csv', '--workspace', 'project'],
    /not a workspace, and already holds cache/,
  );
  expect(readdirSync(shell.path('project'))).toEqual(['cache', 'study.json']);
  expect(shell.read('project/study.json')).toBe('mine');
});

test('prices below zero work with barriers in price, and returns say why they cannot', () => {
  const labels = { type: 'tripleBarrier', profit: 3, stop: 3, horizon: 2 };
  writeStudy({ labels }, 'spread.csv');
  expectRefusal(['run', 'study.json', '--out', 'run'], /Returns need prices above 0.*labels.unit/);
  writeStudy({ labels: { ...labels, unit: 'price' } }, 'spread.csv');
  expect(shell.json('run', 'study.json', '--out', 'run').labels.count).toBe(118);
});
