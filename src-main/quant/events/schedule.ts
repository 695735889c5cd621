import { DEFAULT_WITHIN, type ScheduleSettings, clockTimesOf } from '#shared/schema/events';
import { DAY, HOUR, type Micros, durationMicros } from '#shared/time';
import { instantOf, offsetAt, sinceMidnight } from '../calendar/trading-day';
import type { EventRule } from './event-rule';

interface ScheduleState {
  settings: ScheduleSettings;
  /** The first scheduled instant that no bar has reached; null before the first bar. */
  next: Micros | null;
}

/** The first scheduled instant at or after a time. */
function nextInstant({ at, timeZone }: ScheduleSettings, time: Micros): Micros {
  const today = Math.floor((time + offsetAt(timeZone, time)) / DAY);
  const instants = clockTimesOf(at).map((clockTime) => {
    for (let date = today; ; date++) {
      const instant = instantOf(timeZone, date * DAY + sinceMidnight(clockTime));
      if (instant >= time) return instant;
    }
  });
  return Math.min(...instants);
}

/** The last scheduled instant at or before a time. */
export function lastInstant(settings: ScheduleSettings, time: Micros): Micros {
  // A day on which the clocks go back has 25 hours.
  let instant = nextInstant(settings, time - DAY - HOUR);
  for (let next; (next = nextInstant(settings, instant + 1)) <= time;) instant = next;
  return instant;
}

/**
 * The first bar that closes at or after each scheduled time. The last bar before it would not do: that a bar is the
 * last is known only later, and its close is a price that can no longer be had.
 */
export const schedule: EventRule<ScheduleSettings, ScheduleState> = {
  start: (settings) => ({ settings, next: null }),

  advance(state, { openTime, closeTime }) {
    const { settings } = state;
    const within = durationMicros(settings.within ?? DEFAULT_WITHIN);
    const events: number[] = [];
    for (let bar = 0; bar < closeTime.length; bar++) {
      state.next ??= nextInstant(settings, openTime[bar]);
      if (state.next < closeTime[bar] - within) state.next = nextInstant(settings, closeTime[bar] - within);
      if (state.next > closeTime[bar]) continue;
      events.push(bar);
      state.next = nextInstant(settings, closeTime[bar] + 1);
    }
    return new Uint32Array(events);
  },
};
