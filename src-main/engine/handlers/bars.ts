import { firstAtLeast } from '#quant/first-at-least';
import { barStatisticsProfile } from '#study/bar-statistics-profile';
import { summariseBars } from '#study/bars-summary';
import { compareBars } from '#study/comparison/compare-bars';
import { settingsFor } from '#study/comparison/sized-bars';
import { growingBars } from '#study/growing-bars';
import { loadStudy } from '#study/load-study';
import { candlesOf } from '../views/candles';
import { quartilesOf } from '../views/quartiles';
import { barsBeside, seriesStage } from '../views/series-stage';
import { growingCandles, shiftedCandles } from '../views/span-candles';
import { thresholdLines } from '../views/threshold-lines';
import { tickRun } from '../views/tick-run';
import type { Handlers } from './handlers';

export const barHandlers = {
  async bars(services, { document, series }, job) {
    const loaded = await loadStudy(services, document, job);
    return summariseBars(loaded, seriesStage(loaded, series), job);
  },

  async barSettings(services, { document, type, sizing }, job) {
    return settingsFor(await loadStudy(services, document, job), type, sizing, job);
  },

  async compare(services, { document, types, sizing }, job) {
    const loaded = await loadStudy(services, document, job);
    const stage = services.cache.stage({
      name: 'comparison',
      inputs: [loaded.ticksKey, loaded.market, types, sizing],
      compute: (shared) => compareBars(loaded, [...new Set(types)], sizing, shared),
    });
    return stage.get(job);
  },

  async insideBars(services, { document }, job) {
    const loaded = await loadStudy(services, document, job);
    return barStatisticsProfile(loaded, seriesStage(loaded, 'bars'), job);
  },

  async candles(services, { document, series, withQuartiles, ...window }, job) {
    const loaded = await loadStudy(services, document, job);
    const { bars } = await seriesStage(loaded, series).get(job);
    const candles = candlesOf(bars, window);
    if (!withQuartiles) return candles;
    return { ...candles, quartiles: await quartilesOf(loaded.ticks, bars, window, job.signal) };
  },

  async thresholds(services, { document, series, ...window }, job) {
    const { bars } = await seriesStage(await loadStudy(services, document, job), series).get(job);
    return thresholdLines(bars, window);
  },

  async shiftedCandles(services, { document, series, offset, ...range }, job) {
    const loaded = await loadStudy(services, document, job);
    const settings = series === 'bars' ? loaded.study.bars : series;
    if (settings === 'overview' || settings.type === 'source') return [];
    const shifted = barsBeside(
      loaded,
      { ...settings, offset: ((settings.offset ?? 0) + offset) % 1 },
      'shifted',
    );
    const { bars } = await seriesStage(loaded, series).get(job);
    return shiftedCandles(bars, (await shifted.get(job)).bars, range, settings.type === 'time');
  },

  async growingCandles(services, { document, series, bar, growing }, job) {
    const loaded = await loadStudy(services, document, job);
    const { bars } = await seriesStage(loaded, series).get(job);
    if (bar >= bars.close.length) return [];
    const ends = {
      closeTime: bars.closeTime.slice(bar, bar + 1),
      lastTick: bars.lastTick.slice(bar, bar + 1),
    };
    return growingCandles(bars, bar, await growingBars(loaded, ends, growing, job));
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
