import { expect, test } from 'vitest';
import { terminal } from '../support/command-line';

const LOCAL =
  'when;px;qty\n01.07.2024 09:30:00;10,5;1\n01.07.2024 09:30:20;11;3\n01.07.2024 09:31:00;9;0\n01.07.2024 09:32:00;8;1\n';
const FLAGS = ['--columns', 'time=when,price=px', '--date-order', 'dmy', '--time-zone', 'America/New_York'];

test('inspect accounts for a file, by the flags given', () => {
  const shell = terminal();
  shell.write('local.csv', LOCAL);
  expect(shell.json('inspect', 'local.csv', ...FLAGS)).toMatchObject({
    kind: 'trades',
    layout: 'table',
    rows: 4,
    rejected: 0,
    first: '2024-07-01T13:30:00.000Z',
    last: '2024-07-01T13:32:00.000Z',
  });
});

test("bars are written in UTC, whatever the machine's zone and locale", () => {
  const shell = terminal({ TZ: 'Asia/Bangkok', LC_ALL: 'th_TH.UTF-8' });
  shell.write('local.csv', LOCAL);
  expect(
    shell.json('bars', 'local.csv', ...FLAGS, '--type', 'time', '--interval', '1m', '--out', "it's [1].csv")
      .rows,
  ).toBe(2);
  expect(shell.read("it's [1].csv").split('\n').slice(1)).toEqual([
    '0,2024-07-01T13:30:00.000000Z,2024-07-01T13:31:00.000000Z,10.5,11.0,10.5,11.0,4.0,43.5,2,10.875',
    '1,2024-07-01T13:31:00.000000Z,2024-07-01T13:32:00.000000Z,9.0,9.0,9.0,9.0,0.0,0.0,1,',
    '',
  ]);
});

test('a sample is the same for a seed, as CSV and as Parquet', () => {
  const shell = terminal();
  const bars = ['a.csv', 'b.parquet'].map((file) => {
    shell.json('sample', '--rows', '5000', '--seed', '3', '--out', file);
    shell.json('bars', file, '--type', 'volume', '--threshold', '2', '--out', 'bars.csv');
    return shell.rows('bars.csv');
  });
  expect(bars[0].length).toBeGreaterThan(50);
  expect(bars[1]).toEqual(bars[0]);
});

test('help lists the settings of the schemas, and succeeds', () => {
  const { status, stdout } = terminal().run('bars', '--help');
  expect(status).toBe(0);
  for (const flag of [
    '--per-day',
    '--threshold',
    '--interval',
    '--time-zone',
    '--spikes <on|off>',
    '--workspace',
  ])
    expect(stdout).toContain(flag);
});

test('imbalance bars come with their threshold, the share closed by a bound, and on request their statistics', () => {
  const shell = terminal();
  const prices = [10, 11, 12, 11, 12, 11, 12];
  shell.write(
    'trades.csv',
    ['time,price', ...prices.map((price, tick) => [1_700_000_000 + tick, price])].join('\n'),
  );
  const flags = ['--type', 'tickImbalance', '--threshold', '2', '--max-ticks', '4', '--statistics'];
  expect(shell.run('bars', 'trades.csv', ...flags, '--out', 'bars.csv').stdout).toContain(
    'closed 50% of the bars',
  );
  expect(shell.rows('bars.csv')).toMatchObject([
    { ticks: 3, threshold: 2, bounded: 'false', median: 11, trend: 1 },
    { ticks: 4, threshold: 2, bounded: 'true', median: 11.5 },
  ]);
});

test('bars that close three in a millisecond go through volatility, labels and folds', () => {
  const shell = terminal();
  const rows = Array.from({ length: 1800 }, (_, tick) => [
    1_700_000_000_000 + 1000 * Math.floor(tick / 3),
    100 + ((tick * tick) % 17) / 10,
  ]);
  shell.write('trades.csv', ['time,price', ...rows].join('\n'));
  shell.write('study.json', {
    format: 1,
    instruments: { own: { files: ['trades.csv'], spikes: 'off' } },
    bars: { type: 'tick', threshold: 1 },
    events: { type: 'everyBar' },
    labels: { type: 'tripleBarrier', profit: 0.3, stop: 0.3, horizon: 5 },
    models: { line: { type: 'logistic' } },
  });
  expect(shell.json('run', 'study.json', '--out', 'run', '--format', 'csv').bars.count).toBe(1800);
  const labels = new Map(shell.rows('run/labels.csv').map((label) => [label.bar, label]));
  expect([900, 901, 902].map((bar) => labels.get(bar).entry_price)).toEqual(
    rows.slice(900, 903).map(([, price]) => price),
  );
  const folds = shell.rows('run/folds.csv');
  const inRole = (wanted) => folds.filter(({ role }) => role === wanted).map(({ bar }) => labels.get(bar));
  expect(Date.parse(inRole('train').at(-1).known_time)).toBeLessThan(
    Date.parse(inRole('validation')[0].time),
  );
});
