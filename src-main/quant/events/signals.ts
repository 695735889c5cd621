import type { SignalCounts } from '#shared/results/labels';
import type { Micros } from '#shared/time';
import { firstAtLeast } from '../first-at-least';

/** The user's signals, in time order. A side is 1, −1 or 0. */
export interface Signals {
  time: Float64Array;
  side: Int8Array;
}

export interface SignalBars {
  openTime: Float64Array;
  closeTime: Float64Array;
  /** When each bar's last tick came, which for a time bar may be long before its close. */
  lastTickTime: Float64Array;
}

/**
 * The first bar that closes at or after a signal; the bar count if none does. A bar that had stopped trading when the
 * signal came is passed over, since its close is a price from before the signal.
 */
function barOfSignal({ closeTime, lastTickTime }: SignalBars, time: Micros): number {
  const bar = firstAtLeast(closeTime, time);
  return lastTickTime[bar] < time && time < closeTime[bar] ? bar + 1 : bar;
}

export function signalEvents(
  { time }: Signals,
  bars: SignalBars,
  within: Micros,
): { events: Uint32Array; counts: SignalCounts } {
  const counts = {
    rows: time.length,
    used: 0,
    beforeData: 0,
    afterData: 0,
    late: 0,
    duplicated: 0,
    sharingBar: 0,
  };
  const events = new Set<number>();
  for (let signal = 0; signal < time.length; signal++) {
    const bar = barOfSignal(bars, time[signal]);
    if (time[signal + 1] === time[signal]) counts.duplicated++;
    else if (time[signal] < bars.openTime[0]) counts.beforeData++;
    else if (bar === bars.closeTime.length) counts.afterData++;
    else if (bars.closeTime[bar] - time[signal] > within) counts.late++;
    else if (events.has(bar)) counts.sharingBar++;
    else events.add(bar);
  }
  return { events: Uint32Array.from(events).sort(), counts: { ...counts, used: events.size } };
}

/** At each bar, the side of the latest signal that has reached it; 0 before the first. */
export function signalSides({ time, side }: Signals, bars: SignalBars): Float64Array {
  const sides = new Float64Array(bars.closeTime.length);
  for (let signal = time.length - 1, end = sides.length; signal >= 0; signal--) {
    const bar = barOfSignal(bars, time[signal]);
    sides.fill(side[signal], bar, end);
    end = Math.min(end, bar);
  }
  return sides;
}
