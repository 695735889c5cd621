import { offMarketLimit } from './off-market';

/** The first ticks decide, so that adding later files does not change the decision. */
export const EVIDENCE_TICKS = 500_000;
const FEWEST_CHANGES = 50;
/** A jump counts as evidence only at this multiple of what the filter allows. */
const MARGIN = 2;
/** A spike is isolated if the next trade is back to within this share of the jump. */
const RETURN_SHARE = 0.1;

/**
 * Whether prices have off-market prints beyond doubt. A walk with heavy tails jumps too, but stays where it
 * lands; here at least half of the far jumps must be undone by the very next trade.
 */
export function hasIsolatedSpikes(prices: Float64Array): boolean {
  const steps = prices.subarray(1).map((price, tick) => Math.abs(price - prices[tick]));
  const changes = steps.filter((step) => step > 0).sort();
  if (changes.length < FEWEST_CHANGES) return false;
  // This is the median for normal steps, and far more where the tails are heavy.
  const noise = changes[Math.floor(0.95 * changes.length)] / 3;
  let undone = 0;
  let held = 0;
  for (let tick = 1; tick < prices.length - 1; tick++) {
    const before = prices[tick - 1];
    const jump = steps[tick - 1];
    if (jump <= MARGIN * offMarketLimit(before, noise)) continue;
    if (Math.abs(prices[tick + 1] - before) > RETURN_SHARE * jump) held++;
    else {
      undone++;
      // The way back is not a jump of its own.
      tick++;
    }
  }
  return undone > 0 && undone >= held;
}
