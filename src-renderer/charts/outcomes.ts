import type { Outcome } from '#shared/results/labels';

/** Each outcome has a shape as well as a colour. */
export const OUTCOME_MARKS = {
  profit: { glyph: '▲', colour: 'up', title: 'Profit' },
  stop: { glyph: '▼', colour: 'down', title: 'Stop' },
  timeout: { glyph: '■', colour: 'muted', title: 'Timeout' },
  up: { glyph: '▲', colour: 'up', title: 'Up' },
  down: { glyph: '▼', colour: 'down', title: 'Down' },
  flat: { glyph: '■', colour: 'muted', title: 'Flat' },
} as const satisfies Record<Outcome, unknown>;
