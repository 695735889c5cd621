import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParseRows } from 'd3-dsv';
import { afterAll, expect, test } from 'vitest';
import { Database } from '#workspace/database';
import { openWorkspace } from '#workspace/workspace';
import { writeTable } from '#workspace/write-table';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const database = new Database(await openWorkspace(join(folder, 'workspace')), {
  threads: 1,
  memory: 2 ** 30,
});
afterAll(() => database.close());
const { signal } = new AbortController();

const NOTES = ['=1+1', ' @SUM(A1)', '-2+3', '007', 'it\'s "thin",\nsee €', 'e'];
const columns = [
  { name: '=note', type: 'text', description: 'Typed: \'é\' − \\x41 "so".', words: NOTES },
  { name: 'label', type: 'integer', description: 'A class.' },
];
const batches = [[Float64Array.of(0, 1, 2, 3, 4, 5, NaN), Float64Array.of(-1, 0, 1, 1, 1, 1, NaN)]];
const query = (sql, path) =>
  database.use({ signal }, async (connection) => (await connection.runAndReadAll(sql, [path])).getRows());

test('in CSV, typed text stays text and a negative number stays a number', async () => {
  const path = join(folder, 'table.csv');
  await writeTable(database, { columns, batches }, path, signal);
  expect(csvParseRows(readFileSync(path, 'utf8'))).toEqual([
    ["'=note", 'label'],
    ["'=1+1", '-1'],
    ["' @SUM(A1)", '0'],
    ["'-2+3", '1'],
    ["'007", '1'],
    [NOTES[4], '1'],
    ['e', '1'],
    ['', ''],
  ]);
});

test('Parquet holds text as it was typed, and describes its columns', async () => {
  const path = join(folder, 'table.parquet');
  await writeTable(database, { columns, batches }, path, signal);
  expect((await query('SELECT "=note" FROM read_parquet($1)', path)).flat()).toEqual([...NOTES, null]);
  const [[key, value]] = await query('SELECT decode(key), decode(value) FROM parquet_kv_metadata($1)', path);
  expect(key).toBe('tickwright.columns');
  expect(JSON.parse(value)).toEqual(columns.map(({ words, ...head }) => head));
});
