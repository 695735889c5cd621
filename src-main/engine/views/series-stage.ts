import type { Series } from '#shared/calls/bars';
import type { BarSettings } from '#shared/schema/bars';
import type { LoadedStudy } from '#study/load-study';
import type { Stage } from '#study/stage-cache';
import { type BarsResult, barsStage } from '#study/stages/bars-stage';
import { overviewStage } from '#study/stages/overview-stage';

/** Bars that are shown beside the study's, and so must not take their place in the cache. */
export function barsBeside(loaded: LoadedStudy, settings: BarSettings, role: string): Stage<BarsResult> {
  const cache = loaded.services.cache.apart(`${role} ${settings.type}`);
  return barsStage({ ...loaded, services: { ...loaded.services, cache } }, settings);
}

export function seriesStage(loaded: LoadedStudy, series: Series): Stage<BarsResult> {
  if (series === 'overview') return overviewStage(loaded);
  return series === 'bars' ? barsStage(loaded) : barsBeside(loaded, series, 'compared');
}
