import { loadStudy, previewStudy } from '#study/load-study';
import { coverageStage } from '#study/stages/coverage-stage';
import type { Handlers } from './handlers';

export const dataHandlers = {
  preview: (services, { document }, job) => previewStudy(services, document, job),

  async data(services, { document }, job) {
    const { study, report, simulated, shortData } = await loadStudy(services, document, job);
    return { study, report, simulated, shortData };
  },

  coverage: async (services, { document }, job) =>
    coverageStage(await loadStudy(services, document, job)).get(job),
} satisfies Partial<Handlers>;
