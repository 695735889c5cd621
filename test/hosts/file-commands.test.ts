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
