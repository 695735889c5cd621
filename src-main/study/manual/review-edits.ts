import { rowOf } from '#quant/labels/row-of';
import type { Job } from '#shared/job';
import {
  type LabelKind,
  type ManualCounts,
  type Mismatch,
  type ReviewedEdit,
  isChanged,
} from '#shared/results/events';
import type { Decisions } from '#shared/schema/manual-labels';
import { cacheKey } from '#workspace/content-key';
import type { LoadedStudy } from '../load-study';
import { barsStage } from '../stages/bars-stage';
import { eventsStage, ruleEventsStage } from '../stages/events-stage';
import { labelsStage } from '../stages/labels-stage';
import { fittingLabel } from './label-kind';
import { barOfKey, editsOf } from './study-edits';

/** Changes whenever the labels or any edit do. The labels' own key leaves out the notes, which no model reads. */
export function editedKey(loaded: LoadedStudy): string {
  return cacheKey(labelsStage(loaded).key, editsOf(loaded.manual));
}

/** What became of each edit, in order of time. */
export async function reviewEdits(loaded: LoadedStudy, job: Job): Promise<ReviewedEdit[]> {
  const { closeTime } = (await barsStage(loaded).get(job)).bars;
  const [events, byRule] = [await eventsStage(loaded).get(job), await ruleEventsStage(loaded).get(job)];
  const { labels, overruled, kind } = await labelsStage(loaded).get(job);
  const reviewed = editsOf(loaded.manual).map((edit): ReviewedEdit => {
    const unmatched = (mismatch: Mismatch, bar: number | null = null): ReviewedEdit => ({
      ...edit,
      bar,
      computedLabel: null,
      isAdded: false,
      mismatch,
    });
    if (edit.instrument !== loaded.study.target) return unmatched('instrument');
    const bar = barOfKey(closeTime, edit);
    if (bar === undefined) return unmatched('noBar');
    if (rowOf(events, bar) === undefined) return unmatched('noEvent', bar);
    const row = rowOf(labels.bar, bar);
    if (row === undefined && !(bar in overruled)) return unmatched('noLabel', bar);
    return {
      ...edit,
      bar,
      computedLabel: row === undefined || bar in overruled ? overruled[bar] : labels.label[row],
      isAdded: rowOf(byRule, bar) === undefined,
      mismatch: row !== undefined && isMisfit(edit, kind, labels.side[row]) ? 'misfit' : null,
    };
  });
  return reviewed.sort((one, other) => one.time - other.time || one.ordinal - other.ordinal);
}

function isMisfit(edit: Decisions, kind: LabelKind, side: number): boolean {
  return edit.label !== undefined && fittingLabel(edit, kind, side) === undefined;
}

export function countEdits(edits: ReviewedEdit[]): ManualCounts {
  const applied = edits.filter(({ mismatch }) => !mismatch);
  const count = (holds: (edit: ReviewedEdit) => unknown): number => applied.filter(holds).length;
  return {
    applied: applied.length,
    unmatched: edits.length - applied.length,
    changed: count(isChanged),
    added: count(({ isAdded }) => isAdded),
    excluded: count(({ exclude }) => exclude),
    annotated: count(({ note }) => note),
  };
}
