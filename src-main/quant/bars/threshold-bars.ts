import { DEFAULT_PER_DAY, type ThresholdBarSettings } from '#shared/schema/bars';
import type { Micros } from '#shared/time';
import { type TradingDay, sessionLength, tradingDayAt } from '../calendar/trading-day';
import { firstTickAt } from '../ticks/first-tick-at';
import type { TickSegment } from '../ticks/segment';
import { TOLERANCE } from '../tolerance';
import type { BarRule, Market } from './bar-rule';
import type { BarWriter } from './bar-writer';
import { type DailyMean, completeDay, startDailyMean } from './daily-mean';
import { NO_LIMITS, type OpenBar, absorb, emptyBar, valueOf, volumeOf } from './open-bar';

type Measure = ThresholdBarSettings['type'];

/** What sizes bars by the day. Today's ticks are summed as one long bar. */
interface DailySizing {
  perDay: number;
  history: DailyMean;
  day: TradingDay | null;
  today: OpenBar;
}

interface ThresholdBarState {
  measure: Measure;
  market: Market;
  threshold: number | null;
  carry: boolean;
  carried: number;
  daily: DailySizing | null;
  bar: OpenBar;
}

/** Dollar sums leave out the contract multiplier; the threshold is divided by it instead. */
function amountOf(bar: OpenBar, measure: Measure): number {
  return measure === 'tick' ? bar.ticks : measure === 'volume' ? volumeOf(bar) : valueOf(bar);
}

function scaleOf({ measure, market }: ThresholdBarState): number {
  return measure === 'dollar' ? market.multiplier : 1;
}

function closeBars(
  state: ThresholdBarState,
  segment: TickSegment,
  from: number,
  to: number,
  finished: BarWriter,
): void {
  const { bar, measure, threshold } = state;
  if (threshold === null) return;
  const limits = { ...NO_LIMITS };
  for (let tick = from; tick < to;) {
    // What was carried under yesterday's larger threshold may fill today's, and a bar still takes a tick.
    const needed = Math.max(threshold * (1 - TOLERANCE) - state.carried, Number.MIN_VALUE);
    let end = to;
    if (measure === 'volume') limits.volume = needed;
    else if (measure === 'dollar') limits.value = needed;
    else end = Math.min(to, tick + Math.max(1, Math.ceil(needed - bar.ticks)));

    tick = absorb(bar, segment, tick, end, limits);
    const amount = amountOf(bar, measure);
    if (amount < needed) return;
    finished.add(bar, bar.firstTime, bar.lastTime);
    bar.ticks = 0;
    if (state.carry) state.carried = remainder(state.carried + amount, threshold);
  }
}

function remainder(sum: number, threshold: number): number {
  return Math.max(0, sum - Math.floor(sum / threshold + TOLERANCE) * threshold);
}

function startDay(state: ThresholdBarState, daily: DailySizing, time: Micros): TradingDay {
  const { history, today } = daily;
  const { session } = state.market;
  const next = tradingDayAt(session, time);
  if (daily.day !== null) {
    const day = {
      date: daily.day.date,
      amount: amountOf(today, state.measure),
      span: today.lastTime - today.firstTime,
      startedLate: today.firstTime - daily.day.start > 0.75 * sessionLength(session),
    };
    completeDay(history, day, next.date);
    if (history.mean !== null) state.threshold = history.mean / daily.perDay;
  }
  today.ticks = 0;
  return next;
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
      bar: emptyBar(),
    };
    if (threshold !== undefined) state.threshold = threshold / scaleOf(state);
    else state.daily = { perDay, history: startDailyMean(lookback, update), day: null, today: emptyBar() };
    return state;
  },

  advance(state, { segment, from, to }, finished) {
    const { daily } = state;
    if (daily === null) return closeBars(state, segment, from, to, finished);
    for (let tick = from; tick < to;) {
      const time = segment.time[tick];
      if (daily.day === null || time >= daily.day.end) daily.day = startDay(state, daily, time);
      const dayEnd = firstTickAt(segment, daily.day.end, tick, to);
      closeBars(state, segment, tick, dayEnd, finished);
      tick = absorb(daily.today, segment, tick, dayEnd, NO_LIMITS);
    }
  },

  size: (state) => (state.threshold === null ? null : state.threshold * scaleOf(state)),
};
