import { medianOf } from '#quant/statistics/median';
import type { Job } from '#shared/job';
import { type LabelsSummary, OUTCOMES } from '#shared/results/labels';
import type { LoadedStudy } from './load-study';
import { labelsStage } from './stages/labels-stage';

function countEach(values: Iterable<number>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export async function summariseLabels(loaded: LoadedStudy, job: Job): Promise<LabelsSummary> {
  const stage = labelsStage(loaded);
  const { events, labels, weight, uniqueness, leftOut } = await stage.get(job);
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
    effectiveCount: uniqueness.reduce((sum, share) => sum + share, 0),
    medianHolding: medianOf(labels.exitTime.map((exit, row) => exit - labels.time[row])),
  };
}
