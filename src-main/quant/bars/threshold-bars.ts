import { DEFAULT_PER_DAY, type Measure, type ThresholdBarSettings } from '#shared/schema/bars';
import { TOLERANCE } from '../tolerance';
import type { BarRule, Market } from './bar-rule';
import { type DailyMean, completeDay, startDailyMean } from './daily-mean';
import { type RunningSum, Summer, clearSum, emptySum, totalOf } from './running-sum';
import { type Today, splitByDay } from './split-by-day';
import { type Stagger, staggerAfter, startStagger } from './stagger';

interface DailySizing {
  perDay: number;
  history: DailyMean;
  today: Today | null;
  todaySum: RunningSum;
}

interface ThresholdBarState {
  measure: Measure;
  market: Market;
  threshold: number | null;
  carry: boolean;
  carried: number;
  stagger: Stagger;
  daily: DailySizing | null;
  sum: RunningSum;
}

/** The work on one chunk. */
interface Cutting {
  summer: Summer;
  cuts: { from: number; ends: number[]; thresholds: number[] };
  unshiftedEnds: Set<number> | undefined;
}

/** Dollar sums leave out the contract multiplier; the threshold is divided by it instead. */
function scaleOf({ measure, market }: ThresholdBarState): number {
  return measure === 'dollar' ? market.multiplier : 1;
}

/** What is left of a sum after the open bar's threshold, and any whole ones more. */
function remainder(sum: number, threshold: number, share: number): number {
  const excess = sum + (1 - share) * threshold;
  return Math.max(0, excess - Math.floor(excess / threshold + TOLERANCE) * threshold);
}

function cut(
  state: ThresholdBarState,
  { summer, cuts, unshiftedEnds }: Cutting,
  from: number,
  to: number,
): void {
  const { sum, threshold, stagger } = state;
  if (threshold === null) {
    cuts.from = to;
    return;
  }
  const scale = scaleOf(state);
  for (let tick = from; tick < to;) {
    const needed = threshold * stagger.share * (1 - TOLERANCE) - state.carried;
    tick = summer.addUpTo(sum, tick, to, needed);
    if (totalOf(sum) < needed) return;
    cuts.ends.push(tick);
    cuts.thresholds.push(threshold * stagger.share * scale);
    if (state.carry) state.carried = remainder(state.carried + totalOf(sum), threshold, stagger.share);
    // The carried excess keeps the two series apart by itself.
    staggerAfter(stagger, tick, state.carry ? undefined : unshiftedEnds);
    clearSum(sum);
  }
}

/**
 * Tick, volume and dollar bars (López de Prado 2018, section 2.3.1). A bar closes on the tick that brings its sum
 * to the threshold, and that tick stays whole. Sized by the day, there are no bars until a day is complete.
 */
export const thresholdBars: BarRule<ThresholdBarSettings, ThresholdBarState> = {
  start({ type, threshold, perDay = DEFAULT_PER_DAY, lookback, update, carry, offset }, market) {
    const state: ThresholdBarState = {
      measure: type,
      market,
      threshold: null,
      carry,
      carried: 0,
      stagger: startStagger(offset),
      daily: null,
      sum: emptySum(),
    };
    if (threshold !== undefined) state.threshold = threshold / scaleOf(state);
    else
      state.daily = { perDay, history: startDailyMean(lookback, update), today: null, todaySum: emptySum() };
    return state;
  },

  advance(state, chunk, unshiftedEnds) {
    const { daily } = state;
    const summer = new Summer(chunk, state.measure);
    const cutting: Cutting = { summer, cuts: { from: chunk.from, ends: [], thresholds: [] }, unshiftedEnds };
    if (daily === null) cut(state, cutting, chunk.from, chunk.to);
    else {
      splitByDay(daily, state.market, chunk, {
        add(from, to) {
          cut(state, cutting, from, to);
          summer.addUpTo(daily.todaySum, from, to, Infinity);
        },
        complete(day, nextDate) {
          const mean = completeDay(daily.history, { ...day, amount: totalOf(daily.todaySum) }, nextDate);
          if (mean !== null) state.threshold = mean / daily.perDay;
          clearSum(daily.todaySum);
        },
      });
    }
    return cutting.cuts;
  },

  size: (state) => (state.threshold === null ? null : state.threshold * scaleOf(state)),
};
