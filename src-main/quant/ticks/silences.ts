import type { Micros } from '#shared/time';
import type { Span } from '../calendar/trading-day';
import { LARGE_BITS, LARGE_BLOCK, type TickChunk } from './segment';

/** The stretches of at least `shortest` that no tick or candle covers. */
export interface Silences {
  shortest: Micros;
  lastTime: Micros | null;
  found: Span[];
}

export function advanceSilences(state: Silences, { segment, from, to }: TickChunk): void {
  const { time, openTime } = segment;
  const blockEnds = segment.levels[1].lastTime;
  let last = state.lastTime ?? openTime[from];
  for (let tick = from; tick < to;) {
    const isWholeBlock = tick % LARGE_BLOCK === 0 && tick + LARGE_BLOCK <= to;
    if (isWholeBlock && blockEnds[tick >> LARGE_BITS] - last < state.shortest) {
      last = blockEnds[tick >> LARGE_BITS];
      tick += LARGE_BLOCK;
    } else {
      if (openTime[tick] - last >= state.shortest) state.found.push({ start: last, end: openTime[tick] });
      last = time[tick++];
    }
  }
  state.lastTime = last;
}
