import { loadStudy } from '#study/load-study';
import { foldStage } from '#study/stages/fold-stage';
import { predictionColumns } from '#study/training/prediction-columns';
import { isTrained, trainModels } from '#study/training/train-models';
import { checkModelName } from '#study/training/check-models';
import { linesOf } from '../views/lines';
import { networkOutline } from '../views/network-outline';
import type { Handlers } from './handlers';

export const modelHandlers = {
  folds: async (services, { document }, job) =>
    (await foldStage(await loadStudy(services, document, job)).get(job)).summary,

  async networkOutline(services, { document, model }, job) {
    const loaded = await loadStudy(services, document, job);
    checkModelName(loaded.study, model);
    return networkOutline(loaded, model, job);
  },

  async train(services, { document, final }, job) {
    return (await trainModels(await loadStudy(services, document, job), final, job)).summary;
  },

  async trained(services, { document }, job) {
    const loaded = await loadStudy(services, document, job);
    return (await isTrained(loaded)) ? (await trainModels(loaded, false, job)).summary : null;
  },

  async predictionLines(services, { document, model, kind, ...window }, job) {
    const loaded = await loadStudy(services, document, job);
    checkModelName(loaded.study, model);
    return linesOf((await predictionColumns(loaded, model).get(job))[kind], window);
  },
} satisfies Partial<Handlers>;
