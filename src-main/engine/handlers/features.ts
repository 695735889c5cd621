import { loadStudy } from '#study/load-study';
import { datasetStage } from '#study/stages/dataset-stage';
import type { Handlers } from './handlers';

export const featureHandlers = {
  async features(services, { document }, job) {
    return (await datasetStage(await loadStudy(services, document, job)).get(job)).summary;
  },
} satisfies Partial<Handlers>;
