import type { TickBatch } from './tick-batch';

/**
 * Gives each candle an open, and a high and low that hold its open and close. Returns how many of the file's
 * own did not. A candle of nothing but zeros is a closed market, and its price becomes NaN.
 */
export function completeCandles({ price: close, size, extra: { open, high, low } }: TickBatch): number {
  let widened = 0;
  for (let tick = 0; tick < close.length; tick++) {
    if (close[tick] === 0 && high[tick] === 0 && low[tick] === 0 && size[tick] === 0) close[tick] = NaN;
    // Old index data writes 0 for an open that it does not know.
    if (Number.isNaN(open[tick]) || (open[tick] === 0 && low[tick] > 0)) open[tick] = close[tick];
    const top = Math.max(open[tick], close[tick]);
    const bottom = Math.min(open[tick], close[tick]);
    if (high[tick] < top || low[tick] > bottom) widened++;
    if (!(high[tick] >= top)) high[tick] = top;
    if (!(low[tick] <= bottom)) low[tick] = bottom;
  }
  return widened;
}
