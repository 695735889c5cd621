import { FLAGS, type Labels } from '#quant/labels/labels';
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

type Tally = Pick<
  LabelsSummary,
  'count' | 'outcomes' | 'effectiveCount' | 'medianHolding' | 'ambiguous' | 'crossingGap'
>;

function tally({ outcome, entryTime, exitTime, flags }: Labels, uniqueness: Float64Array): Tally {
  const count = outcome.length;
  const outcomes = new Uint32Array(OUTCOMES.length);
  const holding = new Float64Array(count);
  let effectiveCount = 0;
  let ambiguous = 0;
  let crossingGap = 0;
  for (let row = 0; row < count; row++) {
    outcomes[outcome[row]]++;
    holding[row] = exitTime[row] - entryTime[row];
    effectiveCount += uniqueness[row];
    if (flags[row] & FLAGS.ambiguous) ambiguous++;
    if (flags[row] & FLAGS.gap) crossingGap++;
  }
  return {
    count,
    outcomes: Object.fromEntries(
      OUTCOMES.map((name, code) => [name, outcomes[code]]),
    ) as LabelsSummary['outcomes'],
    effectiveCount,
    medianHolding: medianOf(holding),
    ambiguous,
    crossingGap,
  };
}

export async function summariseLabels(loaded: LoadedStudy, job: Job): Promise<LabelsSummary> {
  const { task, kind, events, labels, uniqueness, leftOut, spread, signals } =
    await labelsStage(loaded).get(job);
  return {
    key: editedKey(loaded),
    type: loaded.study.labels.type,
    task,
    kind,
    events,
    ...tally(labels, uniqueness),
    leftOut,
    classes: kind.choices ? countClasses(labels.label, kind.choices) : [],
    distribution: kind.choices ? [] : binsOf(labels.label),
    ...(spread && { spread }),
    ...(signals && { signals }),
    manual: countEdits(await reviewEdits(loaded, job)),
  };
}
