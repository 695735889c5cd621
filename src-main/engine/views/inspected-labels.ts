import type { Bars } from '#quant/bars/bars';
import { firstAtLeast } from '#quant/first-at-least';
import { FLAGS } from '#quant/labels/labels';
import type { Job } from '#shared/job';
import type { ReviewedEdit } from '#shared/results/events';
import { OUTCOMES } from '#shared/results/labels';
import type { EventFilter } from '#shared/schema/event-filter';
import type { LabelSettings } from '#shared/schema/labels';
import type { LoadedStudy } from '#study/load-study';
import { reviewEdits } from '#study/manual/review-edits';
import { barsStage } from '#study/stages/bars-stage';
import { eventsStage } from '#study/stages/events-stage';
import { type LabelsResult, labelsStage } from '#study/stages/labels-stage';

/** All that the views of a study's events draw on. */
export interface InspectedLabels {
  settings: LabelSettings;
  bars: Bars;
  events: Uint32Array;
  labelled: LabelsResult;
  /** By bar. */
  edits: Map<number | null, ReviewedEdit>;
}

/** Events, as ascending bars: those with a label, with its row, and those without. */
export interface PassingEvents {
  bars: number[];
  /** Of the labels among them. */
  rows: number[];
  unlabelled: number[];
}

export async function inspectLabels(loaded: LoadedStudy, job: Job): Promise<InspectedLabels> {
  return {
    settings: loaded.study.labels,
    labelled: await labelsStage(loaded).get(job),
    bars: (await barsStage(loaded).get(job)).bars,
    events: await eventsStage(loaded).get(job),
    edits: new Map((await reviewEdits(loaded, job)).map((edit) => [edit.bar, edit])),
  };
}

function labelPasses({ labels, overruled }: LabelsResult, row: number, filter: EventFilter): boolean {
  if (filter.unlabelled) return false;
  if (filter.outcome !== undefined && OUTCOMES[labels.outcome[row]] !== filter.outcome) return false;
  if (filter.label !== undefined && labels.label[row] !== filter.label) return false;
  if (filter.ambiguous && !(labels.flags[row] & FLAGS.ambiguous)) return false;
  if (filter.gap && !(labels.flags[row] & FLAGS.gap)) return false;
  if (!filter.lostToSpread) return true;
  const mid = labels.midLabel[row];
  return Math.abs(mid) === 1 && mid !== (overruled[labels.bar[row]] ?? labels.label[row]);
}

/** The events among the bars [fromBar, toBar) that pass a filter. */
export function passingEvents(
  { bars: { closeTime }, events, labelled, edits }: InspectedLabels,
  filter: EventFilter,
  fromBar = 0,
  toBar = Infinity,
): PassingEvents {
  const { from = -Infinity, to = Infinity, outcome, label, ambiguous, gap, lostToSpread } = filter;
  const first = Math.max(fromBar, firstAtLeast(closeTime, from));
  const end = firstAtLeast(events, Math.min(toBar, firstAtLeast(closeTime, to)));
  const needsLabel = outcome !== undefined || label !== undefined || ambiguous || gap || lostToSpread;
  const labelBars = labelled.labels.bar;
  const passing: PassingEvents = { bars: [], rows: [], unlabelled: [] };
  for (let event = firstAtLeast(events, first), next = firstAtLeast(labelBars, first); event < end; event++) {
    const bar = events[event];
    const row = labelBars[next] === bar ? next++ : undefined;
    if (filter.manual && !edits.has(bar)) continue;
    if (row === undefined ? needsLabel : !labelPasses(labelled, row, filter)) continue;
    passing.bars.push(bar);
    if (row === undefined) passing.unlabelled.push(bar);
    else passing.rows.push(row);
  }
  return passing;
}
