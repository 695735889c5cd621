import { least, sum } from 'd3-array';
import type { DayTotal } from '#quant/ticks/daily-totals';

/** Relative to the target: where the search stops, and how far off a type may be and still be ranked. */
const CLOSE_ENOUGH = 0.02;
export const MATCHED_WITHIN = 0.1;
const MOST_TRIES = 10;
const LARGEST_STEP = Math.log(32);
const SLOPES = { least: 0.3, most: 2.5 };

export interface Counted {
  /** The higher, the more bars. */
  rate: number;
  count: number;
  /** Set where no rate can give bars. */
  isHopeless?: boolean;
}

export const missOf = (count: number, target: number): number => Math.abs(count / target - 1);

/** Whether one day has most of the bars, and over twice its share of the ticks, as after a thin day that sized them. */
export function crowdsOneDay(daily: number[], days: DayTotal[]): boolean {
  const [count, ticks] = [sum(daily), sum(days, (day) => day.ticks)];
  return daily.some((bars, day) => bars / count > Math.max(0.5, (2 * days[day].ticks) / ticks));
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
const logCount = ({ count }: Counted): number => Math.log(count || 0.25);

/** The secant method on logarithms, since a count goes about as a power of the rate. */
function nextRate(latest: Counted, before: Counted | undefined, target: number): number {
  const slope = before ? (logCount(latest) - logCount(before)) / Math.log(latest.rate / before.rate) : 1;
  const step = (Math.log(target) - logCount(latest)) / clamp(slope, SLOPES.least, SLOPES.most);
  return Number((latest.rate * Math.exp(clamp(step, -LARGEST_STEP, LARGEST_STEP))).toPrecision(3));
}

/** Tries other rates until one gives nearly `target` bars, and returns the nearest. */
export async function matchCount<Try extends Counted>(
  first: Try,
  target: number,
  tryRate: (rate: number) => Promise<Try>,
): Promise<Try> {
  const tried: Counted[] = [first];
  let best = first;
  while (!first.isHopeless && tried.length < MOST_TRIES && missOf(best.count, target) > CLOSE_ENOUGH) {
    const rate = nextRate(tried[tried.length - 1], tried.at(-2), target);
    if (tried.some((earlier) => earlier.rate === rate)) break;
    const latest = await tryRate(rate);
    tried.push({ rate, count: latest.count });
    best = least([best, latest], ({ count }) => missOf(count, target)) ?? best;
  }
  return best;
}
