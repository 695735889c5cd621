import { loadStudy, previewStudy } from '#study/load-study';
import { coverageStage } from '#study/stages/coverage-stage';
import { datasetStage } from '#study/stages/dataset-stage';
import { summariseBars, summariseLabels } from '#study/summaries';
import { isTrained, trainModels } from '#study/train-models';
import { seriesStage } from '../views/series-stage';
import type { Handlers } from './handlers';

export const stageHandlers = {
  preview: (services, { document }, job) => previewStudy(services, document, job),

  async data(services, { document }, job) {
    const { study, report, simulated, shortData } = await loadStudy(services, document, job);
    return { study, report, simulated, shortData };
  },

  coverage: async (services, { document }, job) =>
    coverageStage(await loadStudy(services, document, job)).get(job),

  async bars(services, { document, series }, job) {
    const loaded = await loadStudy(services, document, job);
    return summariseBars(loaded, seriesStage(loaded, series), job);
  },

  labels: async (services, { document }, job) =>
    summariseLabels(await loadStudy(services, document, job), job),

  async features(services, { document }, job) {
    return (await datasetStage(await loadStudy(services, document, job)).get(job)).summary;
  },

  async train(services, { document, final }, job) {
    return (await trainModels(await loadStudy(services, document, job), final, job)).summary;
  },

  async trained(services, { document }, job) {
    const loaded = await loadStudy(services, document, job);
    return (await isTrained(loaded)) ? (await trainModels(loaded, false, job)).summary : null;
  },
} satisfies Partial<Handlers>;
