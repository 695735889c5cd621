import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { WORKER_FILE } from '#engine/installation';
import { featureValues } from '#quant/features/feature-column';
import { isoTime } from '#shared/time';
import { loadStudy } from '#study/load-study';
import { startServices, stopServices } from '#study/services';
import { datasetStage } from '#study/stages/dataset-stage';
import { openWorkspace } from '#workspace/workspace';
import { scratchFolder } from './scratch';

export const JOB = { signal: new AbortController().signal, report() {} };

/** Runs studies through the real stages, on files in a folder of their own. */
export async function studyRunner(memory = 2 ** 32) {
  const folder = scratchFolder();
  const workspace = await openWorkspace(join(folder, 'workspace'));
  const services = startServices(workspace, { threads: 2, memory }, WORKER_FILE, true);
  afterAll(() => stopServices(services));
  let files = 0;

  const load = (study) => loadStudy(services, { path: null, folder, study: { format: 1, ...study } }, JOB);
  return {
    load,

    /** An instrument of these columns. A `time` is in microseconds. */
    instrument(columns, settings = {}) {
      const names = Object.keys(columns);
      const cell = (name, row) => (name === 'time' ? isoTime(columns.time[row]) : columns[name][row]);
      const lines = columns[names[0]].map((_, row) => names.map((name) => cell(name, row)).join());
      const file = `market-${files++}.csv`;
      writeFileSync(join(folder, file), [names.join(), ...lines, ''].join('\n'));
      return { files: [file], spikes: 'off', ...settings };
    },

    /** The data set, with each feature as a plain list. */
    async dataset(study) {
      const dataset = await datasetStage(await load(study)).get(JOB);
      const columns = dataset.summary.columns.map((name, at) => [
        name,
        [...featureValues(dataset.features[at])],
      ]);
      return {
        ...dataset,
        time: [...dataset.labels.time],
        bar: [...dataset.labels.bar],
        columns: Object.fromEntries(columns),
      };
    },
  };
}
