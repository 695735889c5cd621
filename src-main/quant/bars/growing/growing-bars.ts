import type { GrowingSettings } from '#shared/schema/growing';
import { type Micros, durationMicros } from '#shared/time';
import { firstAtLeast } from '../../first-at-least';
import { firstTickAt } from '../../ticks/first-tick-at';
import type { TickChunk } from '../../ticks/segment';
import { type RangeTotals, totalRange } from './range-totals';

/** When each event is, and the number of its last tick, in time order. Bars will do. */
export interface EventEnds {
  closeTime: Float64Array;
  lastTick: Float64Array;
}

const COLUMNS = ['open', 'high', 'low', 'close', 'volume', 'value', 'ticks'] as const;

/**
 * The past of some events. Bar k of event e is at `e * count + k`, and k = 0 is the newest. It holds the ticks after
 * `time - ages[k + 1]`, up to and at `time - ages[k]`, but none after the event's last. A bar with no tick stays at
 * the close before it. One that reaches back before the data is NaN throughout.
 */
export interface GrowingBars extends Record<(typeof COLUMNS)[number], Float64Array> {
  count: number;
  ages: Micros[];
  /** For each event, the last price before its oldest bar. */
  closeBefore: Float64Array;
}

/** How long before the event each edge lies, from 0: bar k lasts base·growthᵏ. */
export function growingAges({ base, growth, count }: GrowingSettings): Micros[] {
  let age = 0;
  const older = Array.from({ length: count }, (_, bar) =>
    Math.round((age += durationMicros(base) * growth ** bar)),
  );
  return [0, ...older];
}

export function startGrowingBars(events: number, settings: GrowingSettings): GrowingBars {
  const { count } = settings;
  const columns = Object.fromEntries(COLUMNS.map((name) => [name, new Float64Array(events * count)]));
  return {
    ...(columns as Record<(typeof COLUMNS)[number], Float64Array>),
    count,
    ages: growingAges(settings),
    closeBefore: new Float64Array(events).fill(NaN),
  };
}

function addTicks(
  bars: GrowingBars,
  at: number,
  { segment }: TickChunk,
  from: number,
  to: number,
  totals: RangeTotals,
): void {
  totalRange(segment, from, to, totals);
  const isFirst = bars.ticks[at] === 0;
  if (isFirst) bars.open[at] = segment.open[from];
  bars.high[at] = isFirst ? totals.high : Math.max(bars.high[at], totals.high);
  bars.low[at] = isFirst ? totals.low : Math.min(bars.low[at], totals.low);
  bars.close[at] = segment.price[to - 1];
  bars.volume[at] += totals.volume;
  bars.value[at] += totals.value;
  bars.ticks[at] += to - from;
}

/** Chunks must come in order. Those after the last event, or before the last tick ahead of all the bars, may be left out. */
export function advanceGrowingBars(
  bars: GrowingBars,
  { closeTime, lastTick }: EventEnds,
  chunk: TickChunk,
): void {
  const { segment, from, to } = chunk;
  const { count } = bars;
  const ages = Float64Array.from(bars.ages);
  const [firstTime, lastTime] = [segment.time[from], segment.time[to - 1]];
  const totals = { volume: 0, value: 0, high: 0, low: 0 };
  // Each bar's first tick for the event before: events come in order, so the search goes on from there.
  const starts = new Int32Array(count).fill(from);
  for (let event = firstAtLeast(closeTime, firstTime); event < closeTime.length; event++) {
    const time = closeTime[event];
    let end = Math.min(to, lastTick[event] + 1 - segment.firstTick) | 0;
    for (let bar = firstAtLeast(ages, time - lastTime + 1, 1) - 1; bar < count && end > from; bar++) {
      const start = (starts[bar] = firstTickAt(segment, time - ages[bar + 1] + 1, starts[bar], to));
      if (start >= end) continue;
      addTicks(bars, event * count + bar, chunk, start, end, totals);
      end = start;
    }
    if (end > from) bars.closeBefore[event] = segment.price[end - 1];
  }
}

/** @param firstTime When the data begins. */
export function finishGrowingBars(
  bars: GrowingBars,
  { closeTime }: EventEnds,
  firstTime: Micros,
  multiplier: number,
): void {
  const { count, ages } = bars;
  for (let event = 0; event < closeTime.length; event++) {
    let close = bars.closeBefore[event];
    for (let bar = count - 1; bar >= 0; bar--) {
      const at = event * count + bar;
      if (bars.ticks[at] === 0) bars.open[at] = bars.high[at] = bars.low[at] = bars.close[at] = close;
      close = bars.close[at];
      bars.value[at] *= multiplier;
      if (closeTime[event] - ages[bar + 1] < firstTime) for (const name of COLUMNS) bars[name][at] = NaN;
    }
  }
}
