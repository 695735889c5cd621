import { quickselect } from 'd3-array';
import { tradingDayAt } from '#quant/calendar/trading-day';
import { firstAtLeast } from '#quant/first-at-least';
import type { Job } from '#shared/job';
import type { BarsSummary } from '#shared/results/bars';
import { type LabelsSummary, OUTCOMES } from '#shared/results/labels';
import type { LoadedStudy } from './load-study';
import type { Stage } from './stage-cache';
import type { BarsResult } from './stages/bars-stage';
import { labelsStage } from './stages/labels-stage';

/** The upper median; 0 of no values. Reorders them. */
function medianOf(values: Float64Array): number {
  const middle = values.length >> 1;
  return quickselect(values, middle)[middle] ?? 0;
}

function countEach(values: Uint8Array | Int8Array): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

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
  };
}

export async function summariseLabels(loaded: LoadedStudy, job: Job): Promise<LabelsSummary> {
  const stage = labelsStage(loaded);
  const { events, labels, weight, leftOut } = await stage.get(job);
  const outcomes = countEach(labels.outcome);
  return {
    key: stage.key,
    events,
    count: weight.length,
    leftOut,
    outcomes: Object.fromEntries(
      OUTCOMES.map((name, code) => [name, outcomes.get(code) ?? 0]),
    ) as LabelsSummary['outcomes'],
    classes: [...countEach(labels.label)]
      .map(([label, count]) => ({ label, count }))
      .sort((a, b) => a.label - b.label),
    effectiveCount: weight.reduce((sum, share) => sum + share, 0),
    medianHolding: medianOf(labels.exitTime.map((exit, row) => exit - labels.time[row])),
  };
}
