import { quantileSorted } from 'd3-array';
import { firstAtLeast } from '#quant/first-at-least';
import { concurrency } from '#quant/labels/uniqueness';
import { binsOf } from '#quant/statistics/bins';
import type { LabelHistory, Period } from '#shared/results/events';
import { countClasses } from '#study/labels-summary';
import type { InspectedLabels } from './inspected-labels';

const MOST_PERIODS = 48;
/** With fewer to a period, its shares would be mostly noise. */
const LABELS_A_PERIOD = 25;

function quantilesOf(values: Float64Array): number[] {
  const sorted = [...values.slice().sort()];
  return [0.1, 0.5, 0.9].map((share) => quantileSorted(sorted, share) ?? 0);
}

function concurrencyOf(counts: Int32Array): Period['concurrency'] {
  let [sum, most] = [0, 0];
  for (const count of counts) {
    sum += count;
    most = Math.max(most, count);
  }
  return { mean: sum / (counts.length || 1), most };
}

/** Periods are of equal length. Those without a label are left out. */
export function labelHistory({ bars, labelled: { labels, kind } }: InspectedLabels): LabelHistory {
  const count = labels.bar.length;
  const spanning = concurrency(labels.bar, labels.exitBar);
  const periodCount = Math.min(MOST_PERIODS, Math.ceil(count / LABELS_A_PERIOD));
  const length = Math.ceil((labels.time[count - 1] + 1 - labels.time[0]) / periodCount);
  const periods = Array.from({ length: periodCount }, (_, at): Period[] => {
    const [from, to] = [at, at + 1].map((edge) => labels.time[0] + edge * length);
    const within = (times: Float64Array): [number, number] => [
      firstAtLeast(times, from),
      firstAtLeast(times, to),
    ];
    const values = labels.label.subarray(...within(labels.time));
    if (values.length === 0) return [];
    return [
      {
        from,
        to,
        classes: kind.choices ? countClasses(values, kind.choices) : [],
        quantiles: kind.choices ? null : quantilesOf(values),
        concurrency: concurrencyOf(spanning.subarray(...within(bars.closeTime))),
      },
    ];
  });
  return {
    periods: periods.flat(),
    holding: binsOf(labels.exitTime.map((exit, row) => exit - labels.entryTime[row])),
  };
}
