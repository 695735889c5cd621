import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importInstrument } from '#import/import-instrument';
import { Database } from '#workspace/database';
import { openWorkspace } from '#workspace/workspace';

async function importAfresh(folder) {
  const workspace = await openWorkspace(await mkdtemp(join(tmpdir(), 'tickwright-bench-')));
  const resources = { threads: 2, memory: 2 ** 31 };
  const database = new Database(workspace, resources);
  try {
    const job = { signal: new AbortController().signal, report() {} };
    const request = { files: ['trades.csv'], folder, settings: {} };
    return String((await importInstrument({ workspace, database, resources }, request, job)).report.ticks);
  } finally {
    await database.close();
    await rm(workspace.root, { recursive: true });
  }
}

export const importJobs = { 'import-duckdb': async (folder) => () => importAfresh(folder) };
