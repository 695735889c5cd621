import { SECOND } from '#shared/time';
import { columnGaps } from '#study/features/column-gaps';
import { columnOnBars } from '#study/features/column-on-bars';
import { estimateFeatures } from '#study/features/estimate-features';
import { agesOnBars, stalenessOf } from '#study/features/staleness';
import { loadStudy } from '#study/load-study';
import { datasetStage } from '#study/stages/dataset-stage';
import { linesOf } from '../views/lines';
import type { Handlers } from './handlers';

export const featureHandlers = {
  async features(services, { document }, job) {
    return (await datasetStage(await loadStudy(services, document, job)).get(job)).summary;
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

  async ageLines(services, { document, instrument, timeframe, ...window }, job) {
    const loaded = await loadStudy(services, document, job);
    if (!Object.hasOwn(loaded.instruments, instrument)) return linesOf({}, window);
    const ages = await agesOnBars(loaded, { instrument, timeframe }, job);
    return linesOf({ seconds: ages.map((age) => age / SECOND) }, window);
  },

  async sourceFiles(services, { document }, job) {
    const { instruments } = await loadStudy(services, document, job);
    return Object.fromEntries(Object.entries(instruments).map(([name, { report }]) => [name, report.files]));
  },
} satisfies Partial<Handlers>;
