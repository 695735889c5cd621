import { afterAll, expect, test } from 'vitest';
import { Database } from '#workspace/database';
import { openWorkspace } from '#workspace/workspace';
import { scratchFolder } from '../support/scratch';

const database = new Database(await openWorkspace(scratchFolder()), { threads: 2, memory: 2 ** 30 });
afterAll(() => database.close());

const ENDLESS = 'SELECT sum(hash(range)) FROM range(1_000_000_000_000)';

function rowOf(sql) {
  return database.use(new AbortController(), async (connection) => {
    return (await connection.runAndReadAll(sql)).getRowsJS()[0];
  });
}

test('connections work in UTC, on the given threads, and fetch no extension', async () => {
  const settings = ['TimeZone', 'threads', 'autoinstall_known_extensions', 'autoload_known_extensions'];
  const row = await rowOf(`SELECT ${settings.map((name) => `current_setting('${name}')::VARCHAR`)}`);
  expect(row).toEqual(['UTC', '2', 'false', 'false']);
});

test('running out of memory names the setting that mends it', async () => {
  const small = new Database(await openWorkspace(scratchFolder()), { threads: 1, memory: 2 ** 24 });
  const running = small.use(new AbortController(), (connection) =>
    connection.run('SELECT list(range) FROM range(10_000_000)'),
  );
  await expect(running).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('--memory'),
  });
  await small.close();
});

test('an abort that comes just before a query starts still stops it', async () => {
  const controller = new AbortController();
  const running = database.use(controller, (connection) => {
    controller.abort(new Error('cancelled'));
    return connection.run(ENDLESS);
  });
  await expect(running).rejects.toThrow('cancelled');
  expect(await rowOf('SELECT 1')).toEqual([1]);
});
