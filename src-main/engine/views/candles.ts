import type { Bars } from '#quant/bars/bars';
import type { Candles } from '#shared/results/bars';

/** Merges bars on a grid of a power of two, so that a candle stays the same while the chart pans. */
export function candlesOf(bars: Bars, fromBar: number, toBar: number, most: number): Candles {
  const count = bars.close.length;
  const to = Math.min(toBar, count);
  const step = 2 ** Math.ceil(Math.log2(Math.max(1, (to - fromBar) / most)));
  const firstBar = Math.floor(fromBar / step) * step;
  const candles: Candles = {
    firstBar,
    step,
    isLine: true,
    openTime: [],
    closeTime: [],
    open: [],
    high: [],
    low: [],
    close: [],
    volume: [],
    ticks: [],
  };
  for (let first = firstBar; first < to; first += step) {
    const last = Math.min(first + step, count) - 1;
    let [high, low, volume, ticks] = [-Infinity, Infinity, 0, 0];
    for (let bar = first; bar <= last; bar++) {
      high = Math.max(high, bars.high[bar]);
      low = Math.min(low, bars.low[bar]);
      if (bars.high[bar] !== bars.low[bar]) candles.isLine = false;
      volume += bars.volume[bar];
      ticks += bars.ticks[bar];
    }
    candles.openTime.push(bars.openTime[first]);
    candles.closeTime.push(bars.closeTime[last]);
    candles.open.push(bars.open[first]);
    candles.high.push(high);
    candles.low.push(low);
    candles.close.push(bars.close[last]);
    candles.volume.push(volume);
    candles.ticks.push(ticks);
  }
  return candles;
}
