import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importInstrument } from '#import/import-instrument';
import { Database } from '#workspace/database';
import { openWorkspace } from '#workspace/workspace';

const resources = { threads: 2, memory: 2 ** 31 };

async function importAfresh(folder, scratch) {
  const workspace = await openWorkspace(mkdtempSync(join(scratch, 'workspace-')));
  const database = new Database(workspace, resources);
  const job = { signal: new AbortController().signal, report() {} };
  const request = { files: ['trades.csv'], folder, settings: {} };
  const { report } = await importInstrument({ workspace, database, resources }, request, job);
  await database.close();
  return String(report.ticks);
}

export const importJobs = {
  async 'import-duckdb'(folder) {
    // Like the peer's, the time leaves out loading the library and clearing up.
    await import('@duckdb/node-api');
    const scratch = mkdtempSync(join(tmpdir(), 'tickwright-bench-'));
    process.once('exit', () => rmSync(scratch, { recursive: true }));
    return () => importAfresh(folder, scratch);
  },
};
