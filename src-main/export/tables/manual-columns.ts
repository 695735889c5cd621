import type { Labelled } from '#quant/labels/labels';
import { rowOf } from '#quant/labels/row-of';
import { type ReviewedEdit, isChanged } from '#shared/results/events';
import { type Column, column } from '#workspace/table';

/** Which of these labels the user set or added, what was computed for them, and the user's notes. */
export function manualColumns(
  { labels, task }: Pick<Labelled, 'labels' | 'task'>,
  edits: ReviewedEdit[],
): Column[] {
  const manual = new Uint8Array(labels.bar.length);
  const computed = labels.label.slice();
  const note = new Float64Array(labels.bar.length).fill(NaN);
  // In order, so that sorting by the column's numbers sorts the notes.
  const words = [...new Set(edits.flatMap((edit) => edit.note || []))].sort();
  const places = new Map(words.map((word, place) => [word, place]));
  for (const edit of edits) {
    const row = edit.bar === null ? undefined : rowOf(labels.bar, edit.bar);
    if (row === undefined) continue;
    manual[row] = Number(edit.isAdded || isChanged(edit));
    computed[row] = edit.computedLabel ?? NaN;
    note[row] = places.get(edit.note ?? '') ?? NaN;
  }
  return [
    column('manual', 'boolean', manual, 'Whether the label was set, or its event added, by hand.'),
    column(
      'computed_label',
      task === 'regression' ? 'number' : 'integer',
      computed,
      "The label that the study's settings give. It looks ahead, as the label does: never use it as a feature.",
    ),
    { ...column('note', 'text', note, 'A note typed on the event.'), words },
  ];
}
