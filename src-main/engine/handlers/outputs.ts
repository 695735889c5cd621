import { basename } from 'node:path';
import { columnGuide } from '#export/column-guide';
import { protectSources } from '#export/protect-sources';
import { saveTables } from '#export/save-tables';
import { writeBundle } from '#export/write-bundle';
import { writeRun } from '#export/write-run';
import { fillValidation } from '#quant/validation/folds';
import type { StudyDocument } from '#shared/contract';
import { InputError } from '#shared/input-error';
import { parseStudy } from '#shared/schema/parse-study';
import { checkFeatures } from '#study/features/check-features';
import { loadStudy } from '#study/load-study';
import { writeSample } from '#study/sample-file';
import { writeFileAtomically } from '#workspace/write-atomically';
import { checkModels } from '#study/training/check-models';
import { formatOf } from '#workspace/write-table';
import { shownTable } from '../views/shown-table';
import type { Handlers } from './handlers';

/** Finds the mistakes that need no data, so that they are not reported only after a long import. */
function checkSettings({ study }: StudyDocument): void {
  const checked = parseStudy(study);
  checkFeatures(checked);
  checkModels(parseStudy(study));
  fillValidation(checked.validation);
}

export const outputHandlers = {
  async saveTable(services, { document, table: name, filter, out, withGuide }, job) {
    formatOf(out);
    const loaded = await loadStudy(services, document, job);
    const guide = `${out}.columns.txt`;
    const files = withGuide ? [out, guide] : [out];
    await protectSources(document, files);
    const table = await shownTable(loaded, name, filter).get(job);
    const rows = await saveTables(services, [table], out, job);
    if (withGuide) await writeFileAtomically(guide, columnGuide([[basename(out), table]]));
    return { files, rows };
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
