import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createEngine } from '#engine/engine';
import { terminal } from '../support/command-line';

const trades = (rows, price = 100) =>
  [
    'time,price,size',
    ...Array.from({ length: rows }, (_, row) => `${1_700_000_000 + row},${price + Math.sin(row / 9)},1`),
  ].join('\n');

async function bench() {
  const shell = terminal();
  const { call, close } = await createEngine({ workspace: shell.path('workspace'), threads: 2 });
  onTestFinished(close);
  const of = (name, files, rest = {}) => ({
    document: {
      path: null,
      folder: shell.path(''),
      study: { format: 1, instruments: { [name]: { files } }, ...rest },
    },
  });
  function put(name, text) {
    mkdirSync(dirname(shell.path(name)), { recursive: true });
    writeFileSync(shell.path(name), text);
  }
  const filesIn = (part) => readdirSync(shell.path(`workspace/${part}`));
  const bytesIn = (part) =>
    filesIn(part).reduce((sum, name) => sum + statSync(shell.path(join('workspace', part, name))).size, 0);
  return { ...shell, call, of, put, filesIn, bytesIn };
}

test("removes an instrument with the copies of its changed files, and not another's of the same name", async () => {
  const { call, of, put, read, filesIn, bytesIn } = await bench();
  put('a/day.csv', trades(100));
  put('b/day.csv', trades(200, 50));
  await call('data', of('a', ['a/day.csv']));
  await call('data', of('b', ['b/day.csv']));
  put('a/day.csv', trades(150));
  put('a/next.csv', trades(300));
  await call('data', of('a', ['a/day.csv', 'a/next.csv']));

  const before = await call('workspace', {});
  expect(before.bytes).toEqual({ imports: bytesIn('imports'), cache: bytesIn('cache') });
  expect(before.imports).toMatchObject([
    { name: 'a', copies: 3 },
    { name: 'b', copies: 1 },
  ]);

  expect((await call('removeImports', { imports: ['a'] })).imports).toMatchObject([{ name: 'b', copies: 1 }]);
  expect(filesIn('imports').filter((name) => name.endsWith('.parquet'))).toHaveLength(1);
  expect(filesIn('cache').filter((name) => name.endsWith('.ticks'))).toHaveLength(1);
  expect(read('a/day.csv')).toBe(trades(150));
  expect((await call('data', of('a', ['a/day.csv']))).report.ticks).toBe(150);
  expect((await call('workspace', {})).imports).toHaveLength(2);
});

test('lists the copies of an import that stopped, by their file', async () => {
  const { call, of, put, filesIn } = await bench();
  put('1.csv', trades(100));
  put('2.csv', trades(100, 50));
  await expect(call('data', of('a', ['1.csv', '2.csv']))).rejects.toThrow('2.csv');
  await call('removeImports', { imports: ['1.csv', '2.csv'] });
  expect(filesIn('imports')).toEqual([]);
});

test("spares the draft, the looks and the user's files, and forgets models that another process cleared", async () => {
  const { call, of, put, read, json, filesIn } = await bench();
  put('workspace/imports/mine.csv', trades(5000));
  put('workspace/cache/notes.txt', 'mine');
  const input = of('a', ['workspace/imports/mine.csv'], { models: { only: { type: 'logistic' } } });
  const { models } = await call('train', { ...input, final: true });
  await call('keepDraft', input);
  expect(await call('trained', input)).not.toBeNull();

  expect(json('workspace', '--clear-cache', '--remove-all')).toMatchObject({
    bytes: { imports: 0, cache: 0 },
    imports: [],
  });
  expect([filesIn('imports'), filesIn('cache')]).toEqual([['mine.csv'], ['notes.txt']]);
  expect(JSON.parse(read('workspace/draft.json'))).toEqual(input.document);
  expect(await call('trained', input)).toBeNull();
  const again = await call('train', input);
  expect([again.testLooks, again.models.only.metrics]).toEqual([1, models.only.metrics]);
});

test('an import that loses its files as it runs starts again', async () => {
  const { call, of, put, run } = await bench();
  put('a.csv', trades(3000));
  let removals = 0;
  function report({ doing, fraction }) {
    // The copy is made, and about to be read.
    if (
      doing.startsWith('Reading') &&
      fraction === 1 &&
      removals === 0 &&
      run('workspace').stdout.includes('a.csv')
    )
      removals += 1 - run('workspace', '--remove-all', '--clear-cache').status;
  }
  const bars = await call('bars', of('a', ['a.csv'], { bars: { type: 'tick', threshold: 10 } }), { report });
  expect([removals, bars.count]).toEqual([1, 300]);
});

test('a command in another process ends well while the workspace is emptied under it', async () => {
  const { call, put, start, rows } = await bench();
  put('a.csv', trades(200_000));
  const exit = once(
    start('bars', 'a.csv', '--type', 'tick', '--threshold', '100', '--out', 'bars.csv'),
    'exit',
  );
  await expect
    .poll(async () => (await call('workspace', {})).bytes.imports, { interval: 1, timeout: 20_000 })
    .toBeGreaterThan(0);
  await call('removeImports', { imports: 'all' });
  await call('clearCache', {});
  expect((await exit)[0]).toBe(0);
  expect(rows('bars.csv')).toHaveLength(2000);
});

test('the command lists imports, and removes none if a name is unknown or shared', async () => {
  const { put, run, json } = await bench();
  for (const name of ['a.csv', 'b.csv']) {
    put(name, trades(100));
    json('inspect', name);
  }
  const [first, second] = json('workspace').imports;
  expect(run('workspace').stdout).toMatch(/1 copy, from .*a\.csv/);
  expect(run('workspace', '--remove', first.id, 'nothing')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No import is named "nothing"'),
  });
  expect(run('workspace', '--remove', first.name).stderr).toContain(second.id);
  expect(json('workspace', '--remove', first.id).imports).toEqual([second]);
});
