import type { LoadedStudy } from '#study/load-study';
import type { Stage } from '#study/stage-cache';
import { type BarsResult, barsStage } from '#study/stages/bars-stage';
import { overviewStage } from '#study/stages/overview-stage';

export function seriesStage(loaded: LoadedStudy, series: 'bars' | 'overview'): Stage<BarsResult> {
  return series === 'bars' ? barsStage(loaded) : overviewStage(loaded);
}
