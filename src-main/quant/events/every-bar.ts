import type { EventRule } from './event-rule';

export const everyBar: EventRule<unknown, null> = {
  start: () => null,
  advance: (_state, { close }) => new Uint32Array(close.length).map((_, bar) => bar),
};
