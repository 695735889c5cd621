import { cusumSums } from '#quant/events/cusum';
import { firstAtLeast } from '#quant/first-at-least';
import { take } from '#quant/take';
import { summariseLabels } from '#study/labels-summary';
import { loadStudy } from '#study/load-study';
import { editLabels } from '#study/manual/edit-labels';
import { labelsFileOf } from '#study/manual/labels-file';
import { reviewEdits } from '#study/manual/review-edits';
import { barsStage } from '#study/stages/bars-stage';
import { eventDetail } from '../views/event-detail';
import { inspectLabels, passingEvents } from '../views/inspected-labels';
import { labelBoxes } from '../views/label-boxes';
import { labelHistory } from '../views/label-history';
import { linesOf } from '../views/lines';
import type { Handlers } from './handlers';

export const labelHandlers = {
  labels: async (services, { document }, job) =>
    summariseLabels(await loadStudy(services, document, job), job),

  labelBoxes: async (services, { document, filter, ...window }, job) =>
    labelBoxes(await inspectLabels(await loadStudy(services, document, job), job), filter, window),

  labelHistory: async (services, { document }, job) =>
    labelHistory(await inspectLabels(await loadStudy(services, document, job), job)),

  async cusumSums(services, { document, ...window }, job) {
    const loaded = await loadStudy(services, document, job);
    const { events } = loaded.study;
    if (events.type !== 'cusum') return linesOf({}, window);
    const bars = barsStage(loaded);
    const sums = services.cache.stage({
      name: 'cusum sums',
      inputs: [bars.key, events],
      async compute(shared) {
        const lines = cusumSums(events, (await bars.get(shared)).bars.close);
        return { ...lines, '−threshold': lines.threshold.map((limit) => -limit) };
      },
    });
    return linesOf(await sums.get(job), window);
  },

  event: async (services, { document, bar }, job) =>
    eventDetail(await loadStudy(services, document, job), bar, job),

  async nextEvent(services, { document, filter, from }, job) {
    const inspected = await inspectLabels(await loadStudy(services, document, job), job);
    const bars = Uint32Array.from(passingEvents(inspected, filter).bars);
    if ('time' in from)
      return (
        bars[firstAtLeast(bars, firstAtLeast(inspected.bars.closeTime, from.time))] ?? bars.at(-1) ?? null
      );
    return bars[from.by > 0 ? firstAtLeast(bars, from.bar + 1) : firstAtLeast(bars, from.bar) - 1] ?? null;
  },

  async filterEvents(services, { document, filter, bar }, job) {
    const inspected = await inspectLabels(await loadStudy(services, document, job), job);
    const { bars, rows, unlabelled } = passingEvents(inspected, filter);
    const listed = filter.unlabelled ? unlabelled : take(inspected.labelled.labels.bar, rows);
    const row = bar === undefined ? -1 : listed.indexOf(bar);
    return { count: bars.length, row: row < 0 ? null : row };
  },

  manualEdits: async (services, { document }, job) => ({
    file: labelsFileOf(services.workspace, document) ?? null,
    edits: await reviewEdits(await loadStudy(services, document, job), job),
  }),

  editLabels: ({ workspace }, { document, patches }) => editLabels(workspace, document, patches),
} satisfies Partial<Handlers>;
