import type { EventMark } from '#shared/results/events';
import type { LabelBox, Outcome } from '#shared/results/labels';

/** Each outcome has a shape as well as a colour. */
export const OUTCOME_MARKS = {
  profit: { glyph: '▲', colour: 'up', title: 'Profit' },
  stop: { glyph: '▼', colour: 'down', title: 'Stop' },
  timeout: { glyph: '■', colour: 'muted', title: 'Timeout' },
  up: { glyph: '▲', colour: 'up', title: 'Up' },
  down: { glyph: '▼', colour: 'down', title: 'Down' },
  flat: { glyph: '■', colour: 'muted', title: 'Flat' },
} as const satisfies Record<Outcome, unknown>;

export type OutcomeMark = (typeof OUTCOME_MARKS)[Outcome];

export const EVENT_MARKS = {
  leftOut: { glyph: '○', colour: 'muted', title: 'Left out' },
  excluded: { glyph: '✕', colour: 'warning', title: 'Excluded' },
  manual: { glyph: '◆', colour: 'accent', title: 'Manual' },
  annotated: { glyph: '◇', colour: 'accent', title: 'Note' },
} as const satisfies Record<EventMark['kind'], unknown>;

/** Barriers are marked by which was touched, and other labels by which way they lean. */
export function markOf({ type, outcome, lean }: LabelBox): OutcomeMark {
  return OUTCOME_MARKS[type === 'tripleBarrier' ? outcome : lean];
}
