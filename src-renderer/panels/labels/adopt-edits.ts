import type { ReviewedEdit } from '#shared/results/events';
import { type LabelPatch, NO_DECISIONS } from '#shared/schema/manual-labels';

/** Moves the edits made under an instrument's former name to its present one. An event's own edit is never replaced. */
export function adoptEdits(edits: ReviewedEdit[], from: string, to: string): LabelPatch[] {
  const nameOf = ({ time, ordinal }: ReviewedEdit): string => `${time} ${ordinal}`;
  const taken = new Set(edits.filter(({ instrument }) => instrument === to).map(nameOf));
  return edits
    .filter((edit) => edit.instrument === from && !taken.has(nameOf(edit)))
    .flatMap(({ time, ordinal, add, exclude, label, meaning, note }) => [
      { event: { instrument: to, time, ordinal }, set: { add, exclude, label, meaning, note } },
      { event: { instrument: from, time, ordinal }, set: NO_DECISIONS },
    ]);
}
