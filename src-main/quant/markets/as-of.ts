import type { Micros } from '#shared/time';

/** In place of a bar's number: none had closed yet. */
export const NOT_BEGUN = -1;
/** In place of a bar's number: the data stops too early to tell which was the latest. */
export const ENDED = -2;

/** When each of a market's bars became known. */
export interface KnownTimes {
  closeTime: Float64Array;
  /** The latest time up to which more data could add no bar. */
  knownUntil: Micros;
}

/** For each of some ascending times, the number of the latest bar that had closed by then. */
export function latestKnown({ closeTime, knownUntil }: KnownTimes, times: Float64Array): Int32Array {
  const latest = new Int32Array(times.length);
  for (let row = 0, bar = NOT_BEGUN; row < times.length; row++) {
    while (bar + 1 < closeTime.length && closeTime[bar + 1] <= times[row]) bar++;
    latest[row] = times[row] > knownUntil ? ENDED : bar;
  }
  return latest;
}

/** The values of those bars, and NaN where there is none. */
export function valuesAt(values: Float64Array, latest: Int32Array): Float64Array {
  const joined = new Float64Array(latest.length);
  for (let row = 0; row < latest.length; row++) joined[row] = latest[row] < 0 ? NaN : values[latest[row]];
  return joined;
}
