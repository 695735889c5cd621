import { type EventDetail, type LabelKind, meaningOf } from '#shared/results/events';
import { LEFT_OUT_CAUSES } from '#shared/results/left-out';
import { type LabelPatch, NO_DECISIONS } from '#shared/schema/manual-labels';

// What each of the user's actions does to an event. Those that cannot be done say why.

export type Decide = (event: EventDetail) => LabelPatch['set'] | undefined;

function requireLabel({ leftOut }: EventDetail): void {
  if (leftOut) throw new Error(`There can be no label at this bar, as ${LEFT_OUT_CAUSES[leftOut].clause}.`);
}

/** A bar that is no event becomes one. */
export function setLabel(label: number, kind: LabelKind): Decide {
  return (event) => {
    requireLabel(event);
    const meaning = meaningOf(kind, event.box?.side ?? 0);
    return { label, meaning, exclude: null, ...(event.origin === 'none' && { add: true }) };
  };
}

export const toggleExcluded: Decide = ({ origin, box, edit }) => {
  if (edit?.exclude) return { exclude: null };
  return origin !== 'none' && box ? { exclude: true } : undefined;
};

export const addEvent: Decide = (event) => {
  if (event.origin !== 'none') return undefined;
  requireLabel(event);
  return { add: true, exclude: null };
};

export const revert: Decide = ({ edit }) => (edit ? NO_DECISIONS : undefined);
