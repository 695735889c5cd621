import { stageTable } from '#export/stage-tables';
import { firstAtLeast } from '#quant/first-at-least';
import { loadStudy } from '#study/load-study';
import { barsStage } from '#study/stages/bars-stage';
import { labelsStage } from '#study/stages/labels-stage';
import { candlesOf } from '../views/candles';
import { labelBox, labelBoxes } from '../views/label-boxes';
import { seriesStage } from '../views/series-stage';
import { rowOrder, tablePage } from '../views/table-page';
import type { Handlers } from './handlers';

export const viewHandlers = {
  async candles(services, { document, series, fromBar, toBar, most }, job) {
    const { bars } = await seriesStage(await loadStudy(services, document, job), series).get(job);
    return candlesOf(bars, fromBar, toBar, most);
  },

  async barsAt(services, { document, series, times }, job) {
    const { closeTime } = (await seriesStage(await loadStudy(services, document, job), series).get(job)).bars;
    return times.map((time) => firstAtLeast(closeTime, time, 0, closeTime.length - 1));
  },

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

  async tablePage(services, { document, table: name, offset, limit, sort }, job) {
    const { key, get } = stageTable(await loadStudy(services, document, job), name);
    const table = await get(job);
    const sorting =
      sort &&
      services.cache.stage({
        name: 'order',
        inputs: [key, sort],
        compute: async () => rowOrder(table, sort),
      });
    return tablePage(table, offset, limit, await sorting?.get(job));
  },
} satisfies Partial<Handlers>;
