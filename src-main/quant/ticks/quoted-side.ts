import { EXIT_QUOTES, type TickSegment } from './segment';

/** A segment of quotes with one side as its price. Nothing is copied. */
export function quotedSide(segment: TickSegment, side: 'bid' | 'ask'): TickSegment {
  const price = segment.extra[side];
  const ranges =
    segment.exitRanges[EXIT_QUOTES.findIndex(([highs, lows]) => highs === side && lows === side)];
  return {
    ...segment,
    price,
    open: price,
    high: price,
    low: price,
    levels: segment.levels.map((level, at) => ({ ...level, ranges: ranges[at] })),
  };
}
