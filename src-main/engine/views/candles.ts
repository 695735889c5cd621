import type { Bars } from '#quant/bars/bars';
import type { Candles } from '#shared/results/bars';
import type { BarWindow } from '#shared/results/lines';
import { candleGrid } from './candle-grid';

export function candlesOf(bars: Bars, window: BarWindow): Candles {
  const { firstBar, step, cells } = candleGrid(bars.close.length, window);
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
  for (const [first, end] of cells) {
    const last = end - 1;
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
