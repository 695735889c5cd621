import { firstTickAt } from './first-tick-at';
import type { SegmentOutline, TickChunk } from './segment';

/** Is fed the ticks in order, but for the segments that it does not need. */
export interface TickReader {
  needs(segment: SegmentOutline): boolean;
  advance(chunk: TickChunk): void;
}

/** Some ticks, as columns. Without quotes, `bid` and `ask` are the price. */
export type FoundTicks = Record<'tick' | 'time' | 'price' | 'bid' | 'ask', Float64Array>;

/** Finds for each place the first tick from `earliestTick` on that is at or after `earliestTime`. Both must ascend. */
export function findTicks(
  earliestTick: Float64Array,
  earliestTime?: Float64Array,
): TickReader & { found: FoundTicks } {
  const [tick, time, price, bid, ask] = Array.from(
    { length: 5 },
    () => new Float64Array(earliestTick.length),
  );
  let next = 0;
  return {
    found: { tick, time, price, bid, ask },
    needs: ({ firstTick, length }) => earliestTick[next] < firstTick + length,
    advance({ segment, from, to }) {
      const { bid: bids = segment.price, ask: asks = segment.price } = segment.extra;
      for (; next < tick.length; next++) {
        let at = Math.max(from, earliestTick[next] - segment.firstTick);
        if (earliestTime) at = firstTickAt(segment, earliestTime[next], at, to);
        if (at >= to) return;
        tick[next] = segment.firstTick + at;
        time[next] = segment.time[at];
        price[next] = segment.price[at];
        bid[next] = bids[at];
        ask[next] = asks[at];
      }
    },
  };
}
