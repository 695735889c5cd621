import { firstAtLeast } from '#quant/first-at-least';
import { loadStudy } from '#study/load-study';
import { summariseBars } from '#study/bars-summary';
import { candlesOf } from '../views/candles';
import { seriesStage } from '../views/series-stage';
import type { Handlers } from './handlers';

export const barHandlers = {
  async bars(services, { document, series }, job) {
    const loaded = await loadStudy(services, document, job);
    return summariseBars(loaded, seriesStage(loaded, series), job);
  },

  async candles(services, { document, series, fromBar, toBar, most }, job) {
    const { bars } = await seriesStage(await loadStudy(services, document, job), series).get(job);
    return candlesOf(bars, fromBar, toBar, most);
  },

  async barsAt(services, { document, series, times }, job) {
    const { closeTime } = (await seriesStage(await loadStudy(services, document, job), series).get(job)).bars;
    return times.map((time) => firstAtLeast(closeTime, time, 0, closeTime.length - 1));
  },
} satisfies Partial<Handlers>;
