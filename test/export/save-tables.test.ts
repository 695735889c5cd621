import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { saveTables } from '#export/save-tables';
import { Database } from '#workspace/database';
import { column } from '#workspace/table';
import { openWorkspace } from '#workspace/workspace';
import { JOB } from '../support/markets';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const workspace = await openWorkspace(join(folder, 'workspace'));
const database = new Database(workspace, { threads: 1, memory: 2 ** 30 });
afterAll(() => database.close());

test('a wide table is written a few rows at a time, and no column is gathered whole', async () => {
  const [rows, path] = [7000, join(folder, 'wide.parquet')];
  const bars = Uint32Array.from({ length: rows }, (_, row) => row);
  const features = Array.from({ length: 1000 }, (_, at) => ({
    name: `f${at}`,
    type: 'number',
    description: '',
    valueAt: (row) => (row + at) % 7,
    get values() {
      throw new Error('Gathered');
    },
  }));
  const table = [column('bar', 'integer', bars, ''), ...features];
  expect(await saveTables({ database }, [table], path, JOB)).toBe(rows);
  const sql = `SELECT count_if(f999 = (bar + 999) % 7)::INT, (SELECT num_row_groups > 1 FROM parquet_file_metadata($1))
    FROM read_parquet($1)`;
  const found = await database.use(JOB, (connection) => connection.runAndReadAll(sql, [path]));
  expect(found.getRows()).toEqual([[rows, true]]);
});
