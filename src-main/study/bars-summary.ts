import { tradingDayAt } from '#quant/calendar/trading-day';
import { firstAtLeast } from '#quant/first-at-least';
import { mean } from '#quant/statistics/mean';
import { medianOf } from '#quant/statistics/median';
import type { Job } from '#shared/job';
import type { BarsSummary } from '#shared/results/bars';
import type { LoadedStudy } from './load-study';
import type { Stage } from './stage-cache';
import type { BarsResult } from './stages/bars-stage';

export async function summariseBars(
  { ticks, market }: LoadedStudy,
  stage: Stage<BarsResult>,
  job: Job,
): Promise<BarsSummary> {
  const { bars, size } = await stage.get(job);
  const count = bars.close.length;
  let days = 0;
  for (let bar = 0; bar < count; days++) {
    bar = firstAtLeast(bars.openTime, tradingDayAt(market.session, bars.openTime[bar]).end, bar);
  }
  return {
    key: stage.key,
    count,
    meanPerDay: count / days,
    medianTicks: medianOf(bars.ticks.slice()),
    medianDuration: medianOf(bars.closeTime.map((close, bar) => close - bars.openTime[bar])),
    size,
    ticksBefore: bars.lastTick[0] + 1 - bars.ticks[0],
    ticksAfter: ticks.count - 1 - bars.lastTick[count - 1],
    boundShare: mean(bars.bounded),
  };
}
