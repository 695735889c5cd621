import type { CusumSettings } from '#shared/schema/events';
import { TOLERANCE } from '../tolerance';
import type { EventRule } from './event-rule';
import { type VolatilityState, advanceVolatility, startVolatility } from './volatility';

/**
 * The upward sum is the run from the lowest close since it was reset, and the downward one from the highest.
 * Keeping those two closes in place of the sums needs no logarithm for each bar, and gathers no rounding error.
 */
interface CusumState {
  settings: CusumSettings;
  started: boolean;
  peak: number;
  trough: number;
  volatility: VolatilityState;
  previousVolatility: number | null;
}

/** Runs over the closes [from, to) under one threshold: a ratio of `rise`, or a difference of `step`. */
function scan(
  state: CusumState,
  close: Float64Array,
  from: number,
  to: number,
  rise: number,
  step: number,
  events: number[],
): void {
  const fall = 1 / rise;
  let { peak, trough } = state;
  for (let bar = from; bar < to; bar++) {
    const price = close[bar];
    if (price > peak) peak = price;
    if (price < trough) trough = price;
    if (price < peak * fall - step) {
      events.push(bar);
      peak = price;
    } else if (price > trough * rise + step) {
      events.push(bar);
      trough = price;
    }
  }
  state.peak = peak;
  state.trough = trough;
}

function scanByVolatility(state: CusumState, close: Float64Array, events: number[]): void {
  const volatility = advanceVolatility(state.volatility, close);
  for (let bar = 0; bar < close.length; bar++) {
    if (state.previousVolatility === null) state.peak = state.trough = close[bar];
    else
      scan(
        state,
        close,
        bar,
        bar + 1,
        Math.exp(state.settings.threshold * state.previousVolatility),
        0,
        events,
      );
    if (!Number.isNaN(volatility[bar])) state.previousVolatility = volatility[bar];
  }
}

/** The symmetric CUSUM filter (López de Prado 2018, section 2.5.2.1). Only the side that fires is reset. */
export const cusum: EventRule<CusumSettings, CusumState> = {
  start: (settings) => ({
    settings,
    started: false,
    peak: 0,
    trough: 0,
    volatility: startVolatility(),
    previousVolatility: null,
  }),

  advance(state, { close }) {
    const { threshold, unit } = state.settings;
    if (!state.started && close.length > 0) {
      state.peak = state.trough = close[0];
      state.started = true;
    }
    const events: number[] = [];
    if (unit === 'volatility') scanByVolatility(state, close, events);
    else if (unit === 'return') scan(state, close, 0, close.length, Math.exp(threshold), 0, events);
    // A run of exactly the threshold does not fire, whichever way its decimals were rounded.
    else scan(state, close, 0, close.length, 1, threshold * (1 + TOLERANCE), events);
    return Uint32Array.from(events);
  },
};
