import { loadStudy } from '#study/load-study';
import { summariseLabels } from '#study/labels-summary';
import { editLabels } from '#study/manual/edit-labels';
import { barsStage } from '#study/stages/bars-stage';
import { labelsStage } from '#study/stages/labels-stage';
import { labelBox, labelBoxes } from '../views/label-boxes';
import type { Handlers } from './handlers';

export const labelHandlers = {
  labels: async (services, { document }, job) =>
    summariseLabels(await loadStudy(services, document, job), job),

  async labelBoxes(services, { document, fromBar, toBar, most }, job) {
    const loaded = await loadStudy(services, document, job);
    const labelled = await labelsStage(loaded).get(job);
    return labelBoxes((await barsStage(loaded).get(job)).bars, labelled, fromBar, toBar, most);
  },

  async labelBox(services, { document, index }, job) {
    const loaded = await loadStudy(services, document, job);
    const labelled = await labelsStage(loaded).get(job);
    return index < labelled.weight.length
      ? labelBox((await barsStage(loaded).get(job)).bars, labelled, index)
      : null;
  },

  editLabels: ({ workspace }, { document, patches }) => editLabels(workspace, document, patches),
} satisfies Partial<Handlers>;
