import { expect, test } from 'vitest';
import { terminal } from '../support/command-line';

const { run, json } = terminal();
json('sample', '--rows', '50000', '--out', 'trades.csv');

test('compare prints a row for each type asked for, and one sentence', () => {
  const { stdout } = run('compare', 'trades.csv', '--per-day', '50', '--types', 'time,tickRun');
  const lines = stdout.split('\n');
  expect(lines.slice(0, 4).map((line) => line.split(/\s{2,}/)[0])).toEqual(['Type', 'Time', 'Tick run', '']);
  expect(new Set(lines.slice(0, 3).map(({ length }) => length)).size).toBe(1);
  expect(stdout).toMatch(/On these dates, .* normal.*\nThe data is simulated/);
});

test.each([
  [['--types', 'dolar'], 'Give some of time, tick'],
  [['--per-day', '0'], '--per-day must be at least'],
  [['--lookback', 'long'], '--lookback must be'],
])('compare %j is refused in one line', (flags, message) => {
  const { status, stderr } = run('compare', 'trades.csv', ...flags);
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(message)]]);
});
