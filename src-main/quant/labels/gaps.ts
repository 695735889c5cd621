import { OUTCOMES } from '#shared/results/labels';
import type { Bars } from '../bars/bars';
import type { Span } from '../calendar/trading-day';
import { firstAtLeast } from '../first-at-least';
import { FLAGS, type Labels } from './labels';

/** A silence is a gap if it lasts this many times the mean wait between ticks so far. */
const MEAN_WAITS = 20;
/** Fewer ticks than this say nothing of the usual wait. */
const LEAST_TICKS = 10;
const TIMEOUT = OUTCOMES.indexOf('timeout');

/** Flags the labels whose path meets a gap: a night, a weekend or missing data. A timeout's path runs to its deadline. */
export function flagGaps(
  labels: Labels,
  silences: Span[],
  { openTime, closeTime, lastTick, ticks }: Bars,
): void {
  const gaps = silences.filter(({ start, end }) => {
    const bar = Math.max(0, firstAtLeast(closeTime, start + 1) - 1);
    const seen = lastTick[bar] - lastTick[0] + ticks[0];
    return seen >= LEAST_TICKS && end - start >= (MEAN_WAITS * (closeTime[bar] - openTime[0])) / seen;
  });
  for (let row = 0, next = 0; row < labels.time.length; row++) {
    while (next < gaps.length && gaps[next].end <= labels.time[row]) next++;
    const end = labels.outcome[row] === TIMEOUT ? labels.knownTime[row] : labels.exitTime[row];
    if (next < gaps.length && gaps[next].start < end && end > labels.time[row])
      labels.flags[row] |= FLAGS.gap;
  }
}
