import type { FileReport } from '#shared/results/data';
import { columnGaps } from '#study/features/column-gaps';
import { columnOnBars } from '#study/features/column-on-bars';
import { estimateFeatures } from '#study/features/estimate-features';
import { agesOnBars, stalenessOf } from '#study/features/staleness';
import { type LoadedStudy, loadStudy } from '#study/load-study';
import { datasetStage } from '#study/stages/dataset-stage';
import { linesOf } from '../views/lines';
import type { Handlers } from './handlers';

function filesOf({ instruments }: LoadedStudy): FileReport[][] {
  return Object.values(instruments).map(({ report }) => report.files);
}

export const featureHandlers = {
  async features(services, { document }, job) {
    const loaded = await loadStudy(services, document, job);
    return { ...(await datasetStage(loaded).get(job)).summary, otherFiles: filesOf(loaded).slice(1) };
  },

  featureEstimate: async (services, { document }, job) =>
    estimateFeatures(await loadStudy(services, document, job), job),

  featureGaps: async (services, { document }, job) =>
    columnGaps(await loadStudy(services, document, job), job),

  async featureLines(services, { document, column, ...window }, job) {
    const values = await columnOnBars(await loadStudy(services, document, job), column, job);
    return linesOf(values ? { [column]: values } : {}, window);
  },

  staleness: async (services, { document }, job) =>
    stalenessOf(await loadStudy(services, document, job), job),

  async ageLines(services, { document, instrument, timeframe, unit, ...window }, job) {
    const loaded = await loadStudy(services, document, job);
    if (!Object.hasOwn(loaded.instruments, instrument)) return linesOf({}, window);
    const ages = await agesOnBars(loaded, { instrument, timeframe }, job);
    return linesOf({ age: ages.map((age) => age / unit) }, window);
  },

  sourceFiles: async (services, { document }, job) => filesOf(await loadStudy(services, document, job)),
} satisfies Partial<Handlers>;
