import { InputError } from '#shared/input-error';
import type { FormulaLabelSettings } from '#shared/schema/labels';
import { type Verdict, labelByBars } from './label-by-bars';
import type { LabelInputs, Labelled, Series } from './labels';
import { noChange } from './no-change';

const LARGEST_CLASS = 50;

export function formulaLabel(
  settings: FormulaLabelSettings,
  { values, lead, classes }: Series,
  inputs: LabelInputs,
): Labelled {
  const task = settings.task ?? (classes ? 'classification' : 'regression');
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
  return labelByBars({ task, behind: 0, ahead: lead, judge }, inputs);
}
