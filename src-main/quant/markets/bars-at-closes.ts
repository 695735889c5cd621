import type { BarWriter } from '../bars/bar-writer';
import type { Bars } from '../bars/bars';
import { Accumulator, type OpenBar, emptyBar } from '../bars/open-bar';
import { firstTickAt } from '../ticks/first-tick-at';
import type { TickChunk } from '../ticks/segment';

/** Plain data. */
export interface FollowerState {
  /** The number of the leading bar that is open. */
  next: number;
  bar: OpenBar;
}

export function startFollower(): FollowerState {
  return { next: 0, bar: emptyBar() };
}

/**
 * Cuts one market's ticks where another's bars close. As with time bars, a span without a tick gives no bar, and a
 * tick at the very time of a close is the next bar's: two feeds' stamps cannot tell which came first.
 */
export function advanceFollower(
  state: FollowerState,
  { openTime, closeTime }: Pick<Bars, 'openTime' | 'closeTime'>,
  chunk: TickChunk,
  finished: BarWriter,
): void {
  const { segment, to } = chunk;
  const accumulator = new Accumulator(state.bar, chunk);
  let tick = firstTickAt(segment, openTime[0], chunk.from, to);
  for (; state.next < closeTime.length; state.next++) {
    const end = firstTickAt(segment, closeTime[state.next], tick, to);
    accumulator.absorb(tick, end);
    if (end === to) break;
    tick = end;
    if (state.bar.ticks > 0)
      finished.add(accumulator, closeTime[state.next - 1] ?? openTime[0], closeTime[state.next], NaN);
    state.bar.ticks = 0;
  }
  accumulator.save();
}
