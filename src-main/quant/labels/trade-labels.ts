import type { Bars } from '../bars/bars';
import { firstAtLeast } from '../first-at-least';
import { takeRows } from '../take';
import type { BarrierSearch } from './barrier-search';
import type { Labels } from './labels';
import type { Trades } from './trades';

function exitBars({ lastTick }: Bars, bar: Uint32Array, exitTick: Float64Array): Uint32Array {
  const exitBar = new Uint32Array(bar.length);
  for (let trade = 0; trade < bar.length; trade++) {
    // The exit is seldom far, so the range is doubled until it holds it.
    let end = bar[trade] + 16;
    while (end < lastTick.length && lastTick[end] < exitTick[trade]) end += end - bar[trade];
    exitBar[trade] = firstAtLeast(lastTick, exitTick[trade], bar[trade] + 1, Math.min(end, lastTick.length));
  }
  return exitBar;
}

/** A row for each trade. What is known already is shared and not copied, as this runs at each move of a slider. */
export function tradeLabels(bars: Bars, trades: Trades, { paths, exits }: BarrierSearch): Labels {
  const count = trades.bar.length;
  const missing = new Float64Array(count).fill(NaN);
  return {
    bar: trades.bar,
    exitBar: exitBars(bars, trades.bar, exits.tick),
    time: trades.time,
    entryTime: trades.entry.time,
    exitTime: exits.time,
    knownTime: trades.knownTime,
    entryPrice: trades.entry.price,
    exitPrice: exits.price,
    upper: paths.upper,
    lower: paths.lower,
    side: trades.side,
    netReturn: new Float64Array(count),
    move: new Float64Array(count),
    outcome: new Uint8Array(count),
    flags: new Uint8Array(count),
    label: new Float64Array(count),
    midLabel: missing,
    unchanged: new Float64Array(count),
    statistic: missing,
  };
}

export function keptLabels(labels: Labels, rows: ArrayLike<number>): Labels {
  return rows.length === labels.bar.length ? labels : takeRows(labels, rows);
}
