import type { Micros } from '#shared/time';
import type { Bars } from '../bars/bars';

const WINDOWS = 5;

/**
 * At each bar, how many bars have lately been completed in one horizon: the mean over the last few horizons,
 * each ending at a bar's close. Stepping back from bar to bar skips nights and weekends, which would otherwise
 * leave the first events of a day with almost no bars behind them, and so with barriers far too narrow.
 */
export function barsInHorizon(
  { openTime, closeTime }: Pick<Bars, 'openTime' | 'closeTime'>,
  horizon: Micros,
): (bar: number) => number {
  // The earliest bar that closed within the horizon before each one.
  const earliest = new Uint32Array(closeTime.length);
  for (let bar = 0, first = 0; bar < closeTime.length; bar++) {
    while (closeTime[first] <= closeTime[bar] - horizon) first++;
    earliest[bar] = first;
  }

  return (bar) => {
    let bars = 0;
    let windows = 0;
    for (let last = bar; last >= 0 && windows < WINDOWS; last = earliest[last] - 1) {
      const first = earliest[last];
      const start = closeTime[last] - horizon;
      // The earliest bar counts for the share of it that lies in the window.
      const share =
        openTime[first] >= start ? 1 : (closeTime[first] - start) / (closeTime[first] - openTime[first]);
      bars += last - first + share;
      windows += first > 0 ? 1 : Math.min(1, (closeTime[last] - openTime[0]) / horizon);
    }
    return windows > 0 ? bars / windows : NaN;
  };
}
