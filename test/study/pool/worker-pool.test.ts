import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { InputError } from '#shared/input-error';
import { WorkerPool } from '#study/pool/worker-pool';
import { scratchFolder } from '../../support/scratch';
import { count, die, endless, refuse, whichThread } from './sample-tasks';

const folder = scratchFolder();
const pool = new WorkerPool(join(folder, 'worker.cjs'), 1);

beforeAll(async () => {
  await build({
    logLevel: 'error',
    build: {
      ssr: 'test/study/pool/sample-tasks.ts',
      outDir: folder,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'worker.cjs', exports: 'named' } },
    },
  });
});
afterAll(() => pool.close());

test('every note arrives in order before the result', async () => {
  const notes = [];
  expect(await pool.run(count, 5000, { onNote: (note) => notes.push(note) })).toBe(5000);
  expect(notes).toEqual([...Array(5000).keys()]);
});

test("the user's mistake arrives as an InputError with its setting", async () => {
  const error = await pool.run(refuse, null).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ message: 'Too few bars.', setting: 'bars.perDay' });
});

test('cancelling stops a running and a waiting task, and keeps the thread', async () => {
  const stop = new AbortController();
  const threads = [];
  const onNote = (thread) => {
    threads.push(thread);
    stop.abort();
  };
  const runs = [1, 2].map(() => pool.run(endless, null, { signal: stop.signal, onNote }));
  const outcomes = await Promise.allSettled(runs);
  expect(outcomes.map(({ reason }) => reason.name)).toEqual(['AbortError', 'AbortError']);
  expect(threads).toEqual([await pool.run(whichThread, null)]);
});

test('an error in the listener for notes rejects the run and stops the task', async () => {
  const onNote = () => {
    throw new Error('Broken listener');
  };
  await expect(pool.run(endless, null, { onNote })).rejects.toThrow('Broken listener');
  expect(await pool.run(count, 1)).toBe(1);
});

test('a dead thread rejects its task, and the waiting task still runs', async () => {
  const [dead, next] = await Promise.allSettled([pool.run(die, null), pool.run(count, 2)]);
  expect(dead.reason.message).toMatch(/exited with code: 3/);
  expect(next.value).toBe(2);
});

test('a task that the worker does not list is named in the error', async () => {
  await expect(pool.run({ name: 'unlisted', run() {} }, null)).rejects.toThrow('"unlisted"');
});

test('closing rejects a running task', async () => {
  const closing = new WorkerPool(join(folder, 'worker.cjs'), 1);
  await expect(closing.run(endless, null, { onNote: () => closing.close() })).rejects.toThrow(/Terminating/);
});
