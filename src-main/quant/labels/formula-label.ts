import { InputError } from '#shared/input-error';
import type { Task } from '#shared/results/labels';
import { type Verdict, labelByBars } from './label-by-bars';
import type { LabelInputs, Findings, Series } from './labels';
import { noChange } from './no-change';

const LARGEST_CLASS = 50;

export function formulaLabel(task: Task, { values, lead }: Series, inputs: LabelInputs): Findings {
  // The newest value that is known at an event is the one from this many bars before.
  const step = Math.max(1, lead);
  const unchanged = task === 'regression' ? noChange(values, step) : undefined;
  function judge(bar: number): Verdict {
    const label = values[bar];
    if (task === 'classification' && (Math.abs(label % 1) > 0 || Math.abs(label) > LARGEST_CLASS)) {
      throw new InputError(
        `Classes must be whole numbers from −${LARGEST_CLASS} to ${LARGEST_CLASS}, and labels.formula gives ${label} at bar ${bar}. Compare it with a number, or set labels.task to "regression".`,
        'labels.formula',
      );
    }
    return { label, unchanged: unchanged?.[bar - step] ?? NaN, statistic: label, held: lead };
  }
  return labelByBars({ behind: 0, ahead: lead, judge }, inputs);
}
