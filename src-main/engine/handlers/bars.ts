import { firstAtLeast } from '#quant/first-at-least';
import { loadStudy } from '#study/load-study';
import { summariseBars } from '#study/bars-summary';
import { candlesOf } from '../views/candles';
import { seriesStage } from '../views/series-stage';
import { tickRun } from '../views/tick-run';
import type { Handlers } from './handlers';

export const barHandlers = {
  async bars(services, { document, series }, job) {
    const loaded = await loadStudy(services, document, job);
    return summariseBars(loaded, seriesStage(loaded, series), job);
  },

  async candles(services, { document, series, ...window }, job) {
    const { bars } = await seriesStage(await loadStudy(services, document, job), series).get(job);
    return candlesOf(bars, window);
  },

  async barsAt(services, { document, series, times }, job) {
    const { closeTime } = (await seriesStage(await loadStudy(services, document, job), series).get(job)).bars;
    return times.map((time) => firstAtLeast(closeTime, time, 0, closeTime.length - 1));
  },

  async ticks(services, { document, series, span, most }, job) {
    const loaded = await loadStudy(services, document, job);
    if ('fromTick' in span) return tickRun(loaded, span, most, job.signal);
    const { lastTick, ticks } = (await seriesStage(loaded, series).get(job)).bars;
    const lastBar = Math.min(span.toBar, lastTick.length) - 1;
    const fromTick = span.fromBar > lastBar ? Infinity : lastTick[span.fromBar] + 1 - ticks[span.fromBar];
    return tickRun(loaded, { fromTick, toTick: (lastTick[lastBar] ?? -1) + 1 }, most, job.signal);
  },
} satisfies Partial<Handlers>;
