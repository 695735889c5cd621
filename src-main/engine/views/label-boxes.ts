import { firstAtLeast } from '#quant/first-at-least';
import { FLAGS, type Labels } from '#quant/labels/labels';
import type { Results } from '#shared/contract';
import { type EventMark, isChanged } from '#shared/results/events';
import { type LabelBox, OUTCOMES } from '#shared/results/labels';
import type { BarWindow } from '#shared/results/lines';
import type { EventFilter } from '#shared/schema/event-filter';
import { type InspectedLabels, passingEvents } from './inspected-labels';

const PRICE_SERIES = ['open', 'high', 'low', 'close', 'vwap'];

function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}

/** The least-squares line through the closes of the bars [fromBar, toBar]. */
function fittedLine(close: Float64Array, fromBar: number, toBar: number): LabelBox['guide'] {
  const count = toBar - fromBar + 1;
  const half = (count - 1) / 2;
  let [mean, moment] = [0, 0];
  for (let at = 0; at < count; at++) {
    mean += close[fromBar + at] / count;
    moment += (at - half) * (close[fromBar + at] - close[fromBar]);
  }
  const rise = (half * moment) / ((count * (count * count - 1)) / 12);
  return { fromBar, toBar, from: mean - rise, to: mean + rise };
}

function guideOf({ settings, bars }: InspectedLabels, labels: Labels, row: number): LabelBox['guide'] {
  const [bar, toBar] = [labels.bar[row], labels.exitBar[row]];
  const level = (fromBar: number, price: number): LabelBox['guide'] => ({
    fromBar,
    toBar,
    from: price,
    to: price,
  });
  if (settings.type === 'trendScan') return fittedLine(bars.close, bar, toBar);
  if (settings.type === 'extrema') return level(bar - settings.window, bars.close[bar]);
  const isMeanPrice = settings.type === 'forwardMean' && PRICE_SERIES.includes(settings.series.trim());
  return isMeanPrice ? level(bar, labels.statistic[row]) : null;
}

/** A row of any labels that the study's settings gave. Only the study's own have a weight. */
export function labelBox(inspected: InspectedLabels, labels: Labels, row: number): LabelBox {
  const { settings, bars, labelled } = inspected;
  const [bar, exitBar, label] = [labels.bar[row], labels.exitBar[row], labels.label[row]];
  const computedLabel = labelled.overruled[bar] ?? label;
  const lean = computedLabel - (settings.type === 'forwardMean' ? labels.unchanged[row] || 0 : 0);
  return {
    type: settings.type,
    bar,
    entryBar: firstAtLeast(bars.closeTime, labels.entryTime[row], bar, exitBar),
    exitBar,
    deadlineBar: firstAtLeast(bars.closeTime, labels.knownTime[row], exitBar),
    time: labels.time[row],
    entryTime: labels.entryTime[row],
    exitTime: labels.exitTime[row],
    knownTime: labels.knownTime[row],
    entryPrice: labels.entryPrice[row],
    exitPrice: labels.exitPrice[row],
    upper: finiteOrNull(labels.upper[row]),
    lower: finiteOrNull(labels.lower[row]),
    guide: guideOf(inspected, labels, row),
    side: labels.side[row],
    outcome: OUTCOMES[labels.outcome[row]],
    lean: lean > 0 ? 'up' : lean < 0 ? 'down' : 'flat',
    label,
    computedLabel,
    midLabel: finiteOrNull(labels.midLabel[row]),
    statistic: finiteOrNull(labels.statistic[row]),
    netReturn: finiteOrNull(labels.netReturn[row]),
    isAmbiguous: (labels.flags[row] & FLAGS.ambiguous) > 0,
    crossesGap: (labels.flags[row] & FLAGS.gap) > 0,
    weight: labels === labelled.labels ? labelled.weight[row] : null,
  };
}

function markOf({ bars, edits }: InspectedLabels, bar: number): EventMark | [] {
  const edit = edits.get(bar);
  const place = { bar, price: bars.close[bar] };
  if (!edit || edit.mismatch === 'noLabel') return { ...place, kind: 'leftOut' };
  if (edit.exclude) return { ...place, kind: 'excluded' };
  if (isChanged(edit)) return { ...place, kind: 'manual', label: edit.label };
  if (edit.isAdded) return { ...place, kind: 'manual' };
  return edit.note ? { ...place, kind: 'annotated' } : [];
}

function thinned<Item>(items: Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return Array.from({ length: Math.ceil(items.length / stride) || 0 }, (_, at) => items[at * stride]);
}

export function labelBoxes(
  inspected: InspectedLabels,
  filter: EventFilter,
  { fromBar, toBar, most }: BarWindow,
): Results['labelBoxes'] {
  const { settings, labelled, edits } = inspected;
  const { bars, rows, unlabelled } = passingEvents(inspected, filter, fromBar, toBar);
  const edited = edits.size > 0 ? bars.filter((bar) => edits.has(bar)) : [];
  const marked = new Set([...thinned(unlabelled, most), ...thinned(edited, most)]);
  return {
    type: settings.type,
    boxes: thinned(rows, most).map((row) => labelBox(inspected, labelled.labels, row)),
    total: rows.length,
    marks: [...marked].flatMap((bar) => markOf(inspected, bar)),
  };
}
