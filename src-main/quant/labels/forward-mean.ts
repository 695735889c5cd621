import type { ForwardMeanSettings } from '#shared/schema/labels';
import { type Verdict, labelByBars } from './label-by-bars';
import type { LabelInputs, Findings, Series } from './labels';
import { noChange } from './no-change';

export function forwardMean(
  { horizon }: ForwardMeanSettings,
  { values }: Series,
  inputs: LabelInputs,
): Findings {
  const unchanged = noChange(values, horizon);
  function judge(bar: number): Verdict {
    let sum = 0;
    for (let ahead = 1; ahead <= horizon; ahead++) sum += values[bar + ahead];
    return { label: sum / horizon, unchanged: unchanged[bar], statistic: sum / horizon, held: horizon };
  }
  return labelByBars({ behind: 0, ahead: horizon, judge }, inputs);
}
