import { loadStudy } from '#study/load-study';
import { isTrained, trainModels } from '#study/train-models';
import type { Handlers } from './handlers';

export const modelHandlers = {
  async train(services, { document, final }, job) {
    return (await trainModels(await loadStudy(services, document, job), final, job)).summary;
  },

  async trained(services, { document }, job) {
    const loaded = await loadStudy(services, document, job);
    return (await isTrained(loaded)) ? (await trainModels(loaded, false, job)).summary : null;
  },
} satisfies Partial<Handlers>;
