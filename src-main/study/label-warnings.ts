import type { Job } from '#shared/job';
import { countText } from '#shared/number-text';
import type { SignalCounts } from '#shared/results/labels';
import type { LoadedStudy } from './load-study';
import { signalEventsStage } from './stages/events-stage';
import { labelSeriesStage } from './stages/label-series-stage';

function unusedSignals({
  rows,
  used,
  beforeData,
  afterData,
  late,
  duplicated,
  sharingBar,
}: SignalCounts): string[] {
  const causes: [number, string][] = [
    [beforeData, 'before the first bar'],
    [afterData, 'after the last bar'],
    [late, 'with no bar soon enough'],
    [duplicated, 'at the time of another'],
    [sharingBar, 'in the bar of another'],
  ];
  const named = causes.flatMap(([count, cause]) => (count > 0 ? `${countText(count)} ${cause}` : []));
  return used < rows
    ? [`${countText(rows - used)} of ${countText(rows)} signals made no event: ${named.join(', ')}.`]
    : [];
}

function unpaidSpread({ market, study: { labels } }: LoadedStudy): string[] {
  const isPaid = labels.type === 'tripleBarrier' && labels.spread;
  return market.kind === 'quotes' && !isPaid
    ? [
        'The labels follow one price of each quote, and so are before the spread. Only triple barriers can pay it.',
      ]
    : [];
}

/** What was assumed or dropped in reading the study's signals, and what the labels leave out. */
export async function labelWarnings(loaded: LoadedStudy, job: Job): Promise<string[]> {
  const { events } = loaded.study;
  const signals = events.type === 'signals' ? await signalEventsStage(loaded, events).get(job) : undefined;
  const { warnings = [] } = (await labelSeriesStage(loaded)?.get(job)) ?? {};
  return [
    ...new Set([...(signals ? [...signals.warnings, ...unusedSignals(signals.counts)] : []), ...warnings]),
    ...unpaidSpread(loaded),
  ];
}
