import { readdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { desk, lines, refusal } from './importing';

const day = (number, price = number) => lines('time,price', `2024-01-0${number} 10:00Z,${price}`);

describe('finding files', () => {
  const FILES = {
    'd[1].csv': day(1),
    'd1.csv': day(2),
    "price=5/it's.csv": day(3),
    'price=5/a.CHECKSUM': 'abc',
  };

  test.each([
    ['d[1].csv', [1]],
    ['d*.csv', [1, 2]],
    ['price=5', [3]],
    ['**/*.csv', [1, 2, 3]],
  ])('%s gives its own files and no others', async (entry, prices) => {
    expect((await (await desk(FILES)).run([entry])).ticks.price).toEqual(prices);
  });

  test.each([
    ['gone.csv', /^There is no file .*gone.csv\./],
    ['*.parquet', /^No file matches .*\*.parquet/],
  ])('%s, which is missing, is named', async (entry, message) => {
    await expect((await desk(FILES)).run([entry])).rejects.toMatchObject(refusal('files', message));
  });
});

describe('importing again', () => {
  const copyTimes = ({ imports }) =>
    readdirSync(imports).map((name) => statSync(join(imports, name)).mtimeMs);

  test('unchanged files need no database', async () => {
    const { run } = await desk({ 'a.csv': day(1) });
    const first = await run(['a.csv']);
    expect(await run(['a.csv'], { multiplier: 50 }, { context: { database: undefined } })).toEqual(first);
  });

  test('adding a file leaves the copies of the others alone', async () => {
    const { run, write, workspace } = await desk({ 'a.csv': day(1) });
    await run(['.']);
    const before = copyTimes(workspace);
    write('b.csv', day(2));
    expect((await run(['.'])).ticks.price).toEqual([1, 2]);
    expect(copyTimes(workspace)).toEqual(expect.arrayContaining(before));
    expect(copyTimes(workspace)).toHaveLength(2 * before.length);
  });

  test('the key follows the content and the settings, and not the time of writing', async () => {
    const { run, write } = await desk({ 'a.csv': day(1) });
    const { key } = await run(['a.csv']);
    expect((await run(['a.csv'], { spikes: 'on' })).key).not.toBe(key);
    write('a.csv', day(1, 9));
    const changed = await run(['a.csv']);
    expect([changed.key === key, changed.ticks.price]).toEqual([false, [9]]);
    write('a.csv', day(1));
    expect((await run(['a.csv'])).key).toBe(key);
  });

  test('whatever is lost from the cache is rebuilt', async () => {
    const { run, workspace } = await desk({ 'a.csv': day(1) });
    const first = await run(['a.csv']);
    for (const name of readdirSync(workspace.cache)) {
      rmSync(join(workspace.cache, name));
      expect(await run(['a.csv'])).toEqual(first);
    }
    truncateSync(first.tickFile, 8);
    expect(await run(['a.csv'])).toEqual(first);
  });
});

describe('cancelling', () => {
  const LARGE = lines('time,price', Array(600_000).fill('1700000000,1'));

  test.each([
    ['Reading', 0],
    ['Summarising', 2],
  ])('while %s leaves nothing half made, and the next import works', async (step, finishedFiles) => {
    const { run, workspace } = await desk({ 'a.csv': LARGE });
    const controller = new AbortController();
    const report = ({ doing }) => doing.startsWith(step) && controller.abort(new Error('cancelled'));
    await expect(run(['a.csv'], {}, { job: { signal: controller.signal, report } })).rejects.toThrow(
      'cancelled',
    );
    expect([...readdirSync(workspace.cache), ...readdirSync(workspace.scratch)]).toEqual([]);
    expect(readdirSync(workspace.imports)).toHaveLength(finishedFiles);
    expect((await run(['a.csv'])).report.ticks).toBe(600_000);
  });
});
