import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { importInstrument } from '#import/import-instrument';
import { Database } from '#workspace/database';
import { openWorkspace } from '#workspace/workspace';

async function importAfresh(folder, root, resources) {
  const workspace = await openWorkspace(root);
  const database = new Database(workspace, resources);
  const job = { signal: new AbortController().signal, report() {} };
  const request = { files: ['trades.csv'], folder, settings: {} };
  const { report } = await importInstrument({ workspace, database, resources }, request, job);
  await database.close();
  return String(report.ticks);
}

/** Gives each run a workspace that is not there yet. The last one's is removed between runs, outside the time. */
export function inNewWorkspace({ scratch }, run) {
  const root = join(scratch, 'new');
  return Object.assign(() => run(root), { reset: () => rmSync(root, { recursive: true, force: true }) });
}

export const importJobs = {
  'import-duckdb': (folder, _pool, { workspace, resources }) =>
    inNewWorkspace(workspace, (root) => importAfresh(folder, root, resources)),
};
