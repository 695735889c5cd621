import type { Task } from '#shared/results/labels';
import type { LabelSettings } from '#shared/schema/labels';
import { extrema } from './extrema';
import { formulaLabel } from './formula-label';
import { forwardMean } from './forward-mean';
import { forwardReturn } from './forward-return';
import type { LabelInputs, Labelled, Labelling, Series } from './labels';
import { taskOf } from './task-of';
import { trendScan } from './trend-scan';
import { tripleBarrier } from './triple-barrier';

function seriesOf({ series }: LabelInputs): Series {
  if (!series) throw new Error("The label's formula was not computed.");
  return series;
}

function* findings(settings: LabelSettings, task: Task, inputs: LabelInputs): Labelling {
  switch (settings.type) {
    case 'tripleBarrier':
      return yield* tripleBarrier(settings, inputs);
    case 'forwardReturn':
      return yield* forwardReturn(settings, inputs);
    case 'forwardMean':
      return forwardMean(settings, seriesOf(inputs), inputs);
    case 'extrema':
      return extrema(settings, inputs);
    case 'trendScan':
      return trendScan(settings, inputs);
    case 'formula':
      return formulaLabel(task, seriesOf(inputs), inputs);
  }
}

export function* labelling(settings: LabelSettings, inputs: LabelInputs): Labelling<Labelled> {
  const task = taskOf(settings);
  return { task, ...(yield* findings(settings, task, inputs)) };
}
