import type { BarRule } from './bar-rule';

/** Each candle, or each tick, as a bar of its own. */
export const sourceBars: BarRule<unknown, null> = {
  start: () => null,
  advance: (_state, { from, to }) => ({
    from,
    ends: Array.from({ length: to - from }, (_, place) => from + place + 1),
  }),
  size: () => 1,
};
