import { firstAtLeast } from '#quant/first-at-least';
import type { Labelled } from '#quant/labels/labels';
import { rowOf } from '#quant/labels/row-of';
import { spliceLabels } from '#quant/labels/splice-labels';
import { takeRows } from '#quant/take';
import type { LabelKind } from '#shared/results/events';
import type { LeftOut } from '#shared/results/labels';
import type { LabelEdit } from '#shared/schema/manual-labels';
import { fittingLabel } from './label-kind';
import { barOfKey } from './study-edits';

export interface EditedLabels extends Labelled {
  /** By bar, the computed label of each event that was changed or excluded. */
  overruled: Record<number, number>;
}

/** An instrument's edits that change or exclude a label. Notes are dropped, so that typing one outdates no model. */
export function overrulingEdits(edits: LabelEdit[], instrument: string): LabelEdit[] {
  return edits
    .filter((edit) => edit.instrument === instrument && (edit.exclude || edit.label !== undefined))
    .map(({ time, ordinal, exclude, label, meaning }) => ({
      instrument,
      time,
      ordinal,
      exclude,
      label,
      meaning,
    }));
}

/**
 * Only the label changes, and which events have one. Times, prices and returns stay what the market gave, so an edited
 * label is known no sooner than the computed one, and is purged as that would be.
 */
export function applyEdits(
  computed: Labelled,
  added: Labelled | undefined,
  edits: LabelEdit[],
  kind: LabelKind,
  closeTime: Float64Array,
): EditedLabels {
  if (!added && edits.length === 0) return { ...computed, overruled: {} };
  const extra = added?.labels ?? takeRows(computed.labels, []);
  const overruled: EditedLabels['overruled'] = {};
  const changes = new Map<number, number>();
  const excluded = new Set<number>();
  for (const edit of edits) {
    const bar = barOfKey(closeTime, edit);
    if (bar === undefined) continue;
    for (const source of [computed.labels, extra]) {
      const row = rowOf(source.bar, bar);
      if (row === undefined) continue;
      const label = fittingLabel(edit, kind, source.side[row]);
      if (!edit.exclude && label === undefined) continue;
      overruled[bar] = source.label[row];
      if (edit.exclude) excluded.add(bar);
      else if (label !== undefined) changes.set(bar, label);
    }
  }

  const removed = [...excluded].filter((bar) => rowOf(computed.labels.bar, bar) !== undefined);
  const keptExtra = [...extra.bar.keys()].filter((row) => !excluded.has(extra.bar[row]));
  // This runs at each move of a slider, so the other columns are copied only if their rows change.
  const labels =
    removed.length + keptExtra.length > 0
      ? spliceLabels(computed.labels, removed, takeRows(extra, keptExtra))
      : { ...computed.labels, label: computed.labels.label.slice() };
  for (const [bar, label] of changes) labels.label[firstAtLeast(labels.bar, bar)] = label;

  const leftOut = { ...computed.leftOut };
  for (const cause of Object.keys(leftOut) as (keyof LeftOut)[]) leftOut[cause] += added?.leftOut[cause] ?? 0;
  return { ...computed, labels, leftOut, overruled };
}
