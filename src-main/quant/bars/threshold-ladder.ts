import { RUNG_BARS, RUNG_BUDGET, RUNG_FIGURES, RUNG_THRESHOLD, RUNG_TICKS } from '../kernels/flow-layout';
import { TOLERANCE } from '../tolerance';

// To find the threshold that would have given so many bars, no ticks are kept. Bars are counted as the ticks go by,
// for a ladder of thresholds, each twice the last. A day leaves one count for each rung.

export const RUNGS = 96;
const LOWEST_POWER = -32;
const THRESHOLDS = Array.from({ length: RUNGS }, (_, rung) => 2 ** (LOWEST_POWER + rung));

// A rung that closes far too many bars stops for the day, and its count is scaled up by the ticks that it missed.
// It may close this many times `perDay`, or only a few if it is far below the threshold in force.
const NEAR_RUNG_TIMES = 5;
const FEW_BARS = 16;
const FAR_BELOW = 2.5;

/** Halving the threshold of a random walk gives four times the bars. Twice that is a step, such as a lot size makes. */
const STEP_RATIO = 8;

/** Readies the ladder for a day. Its open bars carry on. */
export function startLadderDay(
  ladder: Float64Array | number[],
  perDay: number,
  threshold: number | null,
): void {
  for (let rung = 0, at = 0; rung < RUNGS; rung++, at += RUNG_FIGURES) {
    const isFar = THRESHOLDS[rung] * FAR_BELOW < (threshold ?? 0);
    ladder[at + RUNG_THRESHOLD] = THRESHOLDS[rung] * (1 - TOLERANCE);
    ladder[at + RUNG_BUDGET] = FEW_BARS + (isFar ? 0 : NEAR_RUNG_TIMES * perDay);
    ladder[at + RUNG_BARS] = ladder[at + RUNG_TICKS] = 0;
  }
}

export function startLadder(perDay: number): number[] {
  const ladder = new Array<number>(RUNGS * RUNG_FIGURES).fill(0);
  startLadderDay(ladder, perDay, null);
  return ladder;
}

/** The bars that each rung closed in a day of so many ticks. */
export function dayCounts(ladder: Float64Array, ticks: number): number[] {
  const counts: number[] = [];
  for (let at = 0; at < ladder.length; at += RUNG_FIGURES)
    counts.push(ladder[at + RUNG_BARS] * (ticks / ladder[at + RUNG_TICKS]));
  return counts;
}

/**
 * The threshold that would have given `perDay` bars a day: bisects the rungs, then follows the power law between the
 * two that are left. Null if nothing was bought or sold.
 */
export function thresholdGiving(perDay: number, days: { counts: number[] }[]): number | null {
  const barsAt = (rung: number): number =>
    days.reduce((sum, { counts }) => sum + counts[rung], 0) / days.length;
  const most = barsAt(0);
  if (most === 0) return null;
  // Where even a bar a tick is too few, the highest threshold that gives nearly that.
  const wanted = Math.min(perDay, 0.99 * most);
  let [low, high] = [0, RUNGS - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (barsAt(middle) >= wanted) low = middle;
    else high = middle;
  }
  const [more, fewer] = [barsAt(low), barsAt(high)];
  const isStep = more > STEP_RATIO * fewer;
  const share = isStep ? (more - wanted) / (more - fewer) : Math.log(more / wanted) / Math.log(more / fewer);
  return wanted < perDay ? THRESHOLDS[low] : THRESHOLDS[low] * 2 ** share;
}
