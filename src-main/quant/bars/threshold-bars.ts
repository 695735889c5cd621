import { DEFAULT_PER_DAY, type ThresholdBarSettings } from '#shared/schema/bars';
import type { Micros } from '#shared/time';
import { type TradingDay, sessionLength, tradingDayAt } from '../calendar/trading-day';
import { firstTickAt } from '../ticks/first-tick-at';
import type { TickChunk } from '../ticks/segment';
import { TOLERANCE } from '../tolerance';
import type { BarRule, Cuts, Market } from './bar-rule';
import { type DailyMean, completeDay, startDailyMean } from './daily-mean';
import { type Measure, type RunningSum, Summer, clearSum, emptySum, totalOf } from './running-sum';

interface Today extends TradingDay {
  firstTime: Micros;
  lastTime: Micros;
  sum: RunningSum;
}

interface DailySizing {
  perDay: number;
  history: DailyMean;
  today: Today | null;
}

interface ThresholdBarState {
  measure: Measure;
  market: Market;
  threshold: number | null;
  carry: boolean;
  carried: number;
  daily: DailySizing | null;
  sum: RunningSum;
}

/** Dollar sums leave out the contract multiplier; the threshold is divided by it instead. */
function scaleOf({ measure, market }: ThresholdBarState): number {
  return measure === 'dollar' ? market.multiplier : 1;
}

function remainder(sum: number, threshold: number): number {
  return Math.max(0, sum - Math.floor(sum / threshold + TOLERANCE) * threshold);
}

function cut(state: ThresholdBarState, summer: Summer, from: number, to: number, cuts: Cuts): void {
  const { sum, threshold } = state;
  if (threshold === null) {
    cuts.from = to;
    return;
  }
  for (let tick = from; tick < to;) {
    const needed = threshold * (1 - TOLERANCE) - state.carried;
    tick = summer.addUpTo(sum, tick, to, needed);
    if (totalOf(sum) < needed) return;
    cuts.ends.push(tick);
    if (state.carry) state.carried = remainder(state.carried + totalOf(sum), threshold);
    clearSum(sum);
  }
}

function startDay(
  state: ThresholdBarState,
  { today, history, perDay }: DailySizing,
  time: Micros,
  openTime: Micros,
): Today {
  const { session } = state.market;
  const next = tradingDayAt(session, time);
  if (today !== null) {
    const shareOfSession = (instant: Micros): number => (instant - today.start) / sessionLength(session);
    const completed = {
      date: today.date,
      amount: totalOf(today.sum),
      span: today.lastTime - today.firstTime,
      startedLate: shareOfSession(today.firstTime) > 0.5 && shareOfSession(today.lastTime) > 0.95,
    };
    completeDay(history, completed, next.date);
    if (history.mean !== null) state.threshold = history.mean / perDay;
  }
  return { ...next, firstTime: openTime, lastTime: time, sum: emptySum() };
}

function cutByDay(
  state: ThresholdBarState,
  daily: DailySizing,
  summer: Summer,
  { segment, from, to }: TickChunk,
  cuts: Cuts,
): void {
  // A candle's time is its end, so one that ends at midnight belongs to the day before.
  const lag = state.market.kind === 'candles' ? 1 : 0;
  for (let tick = from; tick < to;) {
    const time = segment.time[tick] - lag;
    if (daily.today === null || time >= daily.today.end)
      daily.today = startDay(state, daily, time, segment.openTime[tick]);
    const dayEnd = firstTickAt(segment, daily.today.end + lag, tick, to);
    cut(state, summer, tick, dayEnd, cuts);
    tick = summer.addUpTo(daily.today.sum, tick, dayEnd, Infinity);
    daily.today.lastTime = segment.time[tick - 1];
  }
}

/**
 * Tick, volume and dollar bars (López de Prado 2018, section 2.3.1). A bar closes on the tick that brings its sum
 * to the threshold, and that tick stays whole. Sized by the day, there are no bars until a day is complete.
 */
export const thresholdBars: BarRule<ThresholdBarSettings, ThresholdBarState> = {
  start({ type, threshold, perDay = DEFAULT_PER_DAY, lookback, update, carry }, market) {
    const state: ThresholdBarState = {
      measure: type,
      market,
      threshold: null,
      carry,
      carried: 0,
      daily: null,
      sum: emptySum(),
    };
    if (threshold !== undefined) state.threshold = threshold / scaleOf(state);
    else state.daily = { perDay, history: startDailyMean(lookback, update), today: null };
    return state;
  },

  advance(state, chunk) {
    const { from, to } = chunk;
    const summer = new Summer(chunk, state.measure);
    const cuts: Cuts = { from, ends: [] };
    if (state.daily === null) cut(state, summer, from, to, cuts);
    else cutByDay(state, state.daily, summer, chunk, cuts);
    return cuts;
  },

  size: (state) => (state.threshold === null ? null : state.threshold * scaleOf(state)),
};
