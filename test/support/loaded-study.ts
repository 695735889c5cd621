import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { WORKER_FILE } from '#engine/installation';
import { loadStudy } from '#study/load-study';
import { startServices, stopServices } from '#study/services';
import { openWorkspace } from '#workspace/workspace';
import { scratchFolder } from './scratch';

export const JOB = { signal: new AbortController().signal, report() {} };

const folder = scratchFolder();
const resources = { threads: 2, memory: 2 ** 31 };
const services = startServices(await openWorkspace(join(folder, 'workspace')), resources, WORKER_FILE, true);
afterAll(() => stopServices(services));

/** A study of one instrument, for its stages to be called directly. */
export function loaded(instrument, settings = {}) {
  const study = { format: 1, instruments: { own: instrument }, ...settings };
  return loadStudy(services, { path: null, folder, study }, JOB);
}

/** Writes these columns as a CSV file, and returns the instrument that reads it. */
export function fileOf(name, columns) {
  const values = Object.values(columns);
  const rows = values[0].map((_, row) => values.map((column) => column[row]));
  writeFileSync(join(folder, name), [Object.keys(columns), ...rows].join('\n'));
  return { files: [name] };
}
