import { FLAGS } from '#quant/labels/labels';
import { binsOf } from '#quant/statistics/bins';
import { medianOf } from '#quant/statistics/median';
import type { Job } from '#shared/job';
import { type LabelsSummary, OUTCOMES } from '#shared/results/labels';
import type { LoadedStudy } from './load-study';
import { countEdits, editedKey, reviewEdits } from './manual/review-edits';
import { labelsStage } from './stages/labels-stage';

/** The classes that some label is in. `choices` are consecutive whole numbers, and hold every label. */
export function countClasses(labels: Float64Array, choices: number[]): LabelsSummary['classes'] {
  const counts = new Uint32Array(choices.length);
  for (let row = 0; row < labels.length; row++) counts[labels[row] - choices[0]]++;
  return choices.map((label, at) => ({ label, count: counts[at] })).filter(({ count }) => count > 0);
}

export async function summariseLabels(loaded: LoadedStudy, job: Job): Promise<LabelsSummary> {
  const { task, kind, events, labels, uniqueness, leftOut, spread, signals } =
    await labelsStage(loaded).get(job);
  const count = labels.bar.length;
  const outcomes = new Uint32Array(OUTCOMES.length);
  const holding = new Float64Array(count);
  let [effectiveCount, ambiguous, crossingGap] = [0, 0, 0];
  for (let row = 0; row < count; row++) {
    outcomes[labels.outcome[row]]++;
    holding[row] = labels.exitTime[row] - labels.entryTime[row];
    effectiveCount += uniqueness[row];
    if (labels.flags[row] & FLAGS.ambiguous) ambiguous++;
    if (labels.flags[row] & FLAGS.gap) crossingGap++;
  }
  return {
    key: editedKey(loaded),
    type: loaded.study.labels.type,
    task,
    kind,
    events,
    count,
    leftOut,
    outcomes: Object.fromEntries(
      OUTCOMES.map((name, code) => [name, outcomes[code]]),
    ) as LabelsSummary['outcomes'],
    classes: kind.choices ? countClasses(labels.label, kind.choices) : [],
    distribution: kind.choices ? [] : binsOf(labels.label),
    effectiveCount,
    medianHolding: medianOf(holding),
    ambiguous,
    crossingGap,
    ...(spread && { spread }),
    ...(signals && { signals }),
    manual: countEdits(await reviewEdits(loaded, job)),
  };
}
