import { protectSources } from '#export/protect-sources';
import { saveTables } from '#export/save-tables';
import { stageTable } from '#export/stage-tables';
import { writeBundle } from '#export/write-bundle';
import { writeRun } from '#export/write-run';
import { planFeatures } from '#quant/formulas/features';
import { fillValidation } from '#quant/validation/folds';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import { parseStudy } from '#shared/schema/parse-study';
import { loadStudy } from '#study/load-study';
import { writeSample } from '#study/sample-file';
import { formatOf } from '#workspace/write-table';
import type { Handlers } from './handlers';

/** Finds the mistakes that need no data, so that they are not reported only after a long import. */
function checkSettings({ study }: StudyDocument): void {
  const { features, validation } = parseStudy(study);
  planFeatures(features);
  fillValidation(validation);
}

export const outputHandlers = {
  async saveTable(services, { document, table, out }, job) {
    formatOf(out);
    const loaded = await loadStudy(services, document, job);
    await protectSources(document, [out]);
    return {
      files: [out],
      rows: await saveTables(services, [await stageTable(loaded, table).get(job)], out, job),
    };
  },

  async run(services, { document, ...options }, job) {
    if (options.final && options.until)
      throw new InputError('--final scores models, and --until stops before them. Drop one.');
    checkSettings(document);
    services.pool.warmUp();
    return writeRun(await loadStudy(services, document, job), options, job);
  },

  async exportModel(services, { document, model, out }, job) {
    checkSettings(document);
    return writeBundle(await loadStudy(services, document, job), model, out, job);
  },

  sample: async ({ database }, { out, ...simulation }, job) => ({
    files: [out],
    rows: await writeSample(database, simulation, out, job),
  }),
} satisfies Partial<Handlers>;
