import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CLI, terminal } from '../support/command-line';

const ROWS = 1_000_000;
const LARGE = `time,price,size\n${Array.from({ length: ROWS }, (_, row) => `${1_700_000_000 + row},${100 + (row % 7)},${row}\n`).join('')}`;

/** A workspace that already holds one import, beside a large file to import next. */
function usedWorkspace(content = LARGE) {
  const shell = terminal();
  shell.write('small.csv', 'time,price\n1700000000,1\n');
  writeFileSync(shell.path('large.csv'), content);
  shell.json('inspect', 'small.csv');
  const names = () => readdirSync(shell.path('workspace'), { recursive: true }).sort();
  const state = () =>
    names()
      .map((name) => shell.path(`workspace/${name}`))
      .map((path) => [path, statSync(path).isFile() && readFileSync(path, 'latin1')]);
  return { ...shell, names, state };
}

test('what a killed import left is swept by the next command, and the import then works', async () => {
  const { start, json, names, state } = usedWorkspace();
  const before = state();
  const importing = start('inspect', 'large.csv');
  const isWriting = () => names().some((name) => /\.parquet\..*\.tmp$/.test(name));
  while (importing.exitCode === null && !isWriting()) await setTimeout(2);
  importing.kill('SIGKILL');
  await once(importing, 'exit');
  expect(isWriting()).toBe(true);
  json('inspect', 'small.csv');
  expect(state()).toEqual(before);
  expect(json('inspect', 'large.csv').ticks).toBe(ROWS);
});

test.each([
  ['its copy', LARGE],
  ['it unpacked', gzipSync(LARGE, { level: 1 })],
])('a disk too full for %s gives one line, and leaves the workspace as it was', (_, content) => {
  const { path, state } = usedWorkspace(content);
  const before = state();
  const command = [process.execPath, CLI, 'inspect', path('large.csv'), '--workspace', path('workspace')];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1000; exec "$@"', 'sh', ...command], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: The disk is full[^\n]*\n$/)]);
  expect(state()).toEqual(before);
});

test("two processes import one file into one workspace, and the user's file is not touched", async () => {
  const { start, json, path, names, read } = usedWorkspace();
  const stamps = ({ mtimeMs, ctimeMs } = statSync(path('large.csv'))) => [
    mtimeMs,
    ctimeMs,
    readdirSync(path('.')),
  ];
  const before = stamps();
  const exits = await Promise.all([1, 2].map(() => once(start('inspect', 'large.csv'), 'exit')));
  expect(exits).toEqual([
    [0, null],
    [0, null],
  ]);
  expect(names().filter((name) => name.endsWith('.tmp'))).toEqual([]);
  expect([stamps(), read('large.csv') === LARGE]).toEqual([before, true]);

  json('bars', 'large.csv', '--type', 'tick', '--threshold', String(ROWS), '--out', 'bars.csv');
  expect(read('bars.csv')).toContain(`,${(ROWS * (ROWS - 1)) / 2}`);
});

test('quotes and brackets in the names of the workspace and the files are safe', () => {
  const { write, json } = terminal();
  write(`it's "a" [1].json`, '[{"time":1700000000,"price":1}]');
  write(`it's "a" 1.json`, '[{"time":1700000001,"price":2}]');
  expect(json('inspect', `it's "a" [1].json`, '--workspace', `w'or"k[s]*`)).toMatchObject({
    rows: 1,
    first: '2023-11-14T22:13:20.000Z',
  });
});

test("the machine's zone and language change nothing", () => {
  const reports = [
    { TZ: 'UTC', LC_ALL: 'C' },
    { TZ: 'Asia/Kathmandu', LC_ALL: 'th_TH.UTF-8' },
  ].map((environment) => {
    const { write, json, read } = terminal(environment);
    write('a.csv', 'date,close\n2024-02-01,1\n2024-03-01,2\n2024-04-01,3\n');
    const flags = ['a.csv', '--time-zone', 'America/New_York+7'];
    json('bars', ...flags, '--type', 'tick', '--threshold', '1', '--out', 'bars.csv');
    return [json('inspect', ...flags), read('bars.csv')];
  });
  expect(reports[1]).toEqual(reports[0]);
  expect(reports[0][0].first).toBe('2024-01-31T22:00:00.000Z');
});
