import type { Bars } from '#quant/bars/bars';
import type { GrowingBars } from '#quant/bars/growing/growing-bars';
import { firstAtLeast } from '#quant/first-at-least';
import type { SpanCandle } from '#shared/results/bars';
import type { Micros } from '#shared/time';

const withinBar = (share: number): number => Math.max(0, Math.min(1, share));

/** Where an instant lies on the axis of these bars, on which bar `n` fills [n, n + 1). */
function placeOfTime({ openTime, closeTime }: Bars, time: Micros): number {
  const bar = firstAtLeast(closeTime, time, 0, closeTime.length - 1);
  return bar + withinBar((time - openTime[bar]) / (closeTime[bar] - openTime[bar] || 1));
}

/** The same for the edge before a tick, which tells apart the ticks of one instant. */
function placeOfTick({ lastTick, ticks }: Bars, tick: number): number {
  const bar = firstAtLeast(lastTick, tick, 0, lastTick.length - 1);
  return bar + withinBar(1 - (lastTick[bar] + 1 - tick) / ticks[bar]);
}

function pricesAt(
  { open, high, low, close }: Bars | GrowingBars,
  at: number,
): Omit<SpanCandle, 'from' | 'to'> {
  return { open: open[at], high: high[at], low: low[at], close: close[at] };
}

/** The shifted bars that share a tick with the bars [fromBar, toBar), placed on the axis of those. */
export function shiftedCandles(
  bars: Bars,
  shifted: Bars,
  { fromBar, toBar }: { fromBar: number; toBar: number },
  followsClock: boolean,
): SpanCandle[] {
  const lastTick = bars.lastTick[Math.min(toBar, bars.close.length) - 1];
  const candles: SpanCandle[] = [];
  let at = firstAtLeast(shifted.lastTick, bars.lastTick[fromBar] + 1 - bars.ticks[fromBar]);
  for (; fromBar < bars.close.length && shifted.lastTick[at] - shifted.ticks[at] < lastTick; at++) {
    const end = shifted.lastTick[at] + 1;
    const [from, to] = followsClock
      ? [shifted.openTime[at], shifted.closeTime[at]].map((time) => placeOfTime(bars, time))
      : [end - shifted.ticks[at], end].map((tick) => placeOfTick(bars, tick));
    candles.push({ from, to, ...pricesAt(shifted, at) });
  }
  return candles;
}

/** The growing bars behind the close of one bar, the newest first, less those from before the data. */
export function growingCandles(bars: Bars, bar: number, growing: GrowingBars): SpanCandle[] {
  const edges = growing.ages.map((age) =>
    age === 0 ? bar + 1 : placeOfTime(bars, bars.closeTime[bar] - age),
  );
  return edges
    .slice(1)
    .map((from, at) => ({ from, to: edges[at], ...pricesAt(growing, at) }))
    .filter(({ close }) => !Number.isNaN(close));
}
