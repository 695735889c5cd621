import type { LeftOut } from '#shared/results/labels';
import type { TripleBarrierSettings } from '#shared/schema/labels';
import { durationMicros } from '#shared/time';
import type { Bars } from '../bars/bars';
import { advanceVolatility, startVolatility } from '../events/volatility';
import { firstAtLeast } from '../first-at-least';
import { firstRows, take } from '../take';
import { type FoundTicks, type TickReader, findTicks } from '../ticks/find-ticks';
import { barsInHorizon } from './bars-in-horizon';
import { type LabelInputs, noneLeftOut } from './labels';

type Timing = Pick<TripleBarrierSettings, 'horizon' | 'delay' | 'unit'>;

/** The events that can be followed on the ticks: where each enters, and where it must end. */
export interface Trades {
  bar: Uint32Array;
  time: Float64Array;
  /** 1, −1, or 0 for none. */
  side: Int8Array;
  /** One of the settings' unit, as a share of the entry; 1 for prices. */
  scale: Float64Array;
  entry: FoundTicks;
  /** Of these two, the one that does not end the horizon is infinite. */
  lastTick: Float64Array;
  deadline: Float64Array;
  knownTime: Float64Array;
  /** The events that are no trades. */
  leftOut: LeftOut;
}

/** NaN while the volatility warms up. */
export function scaleAt({ unit, horizon }: Timing, bars: Bars): (bar: number) => number {
  if (unit !== 'volatility') return () => 1;
  const volatility = advanceVolatility(startVolatility(), bars.close);
  const horizonBars =
    typeof horizon === 'number' ? () => horizon : barsInHorizon(bars, durationMicros(horizon));
  return (bar) => volatility[bar] * Math.sqrt(horizonBars(bar));
}

function* findEntries(
  delay: Timing['delay'],
  bars: Bars,
  bar: Uint32Array,
  onQuotes: boolean,
): Generator<TickReader, FoundTicks, void> {
  if (typeof delay === 'string') {
    const wait = durationMicros(delay);
    const reader = findTicks(
      take(bars.lastTick, bar).map((tick) => tick + 1),
      take(bars.closeTime, bar).map((time) => time + wait),
    );
    yield reader;
    return reader.found;
  }
  const [tick, time, price] = [bars.lastTick, bars.closeTime, bars.close].map((column) =>
    take(column.subarray(delay), bar),
  );
  if (!onQuotes) return { tick, time, price, bid: price, ask: price };
  const reader = findTicks(tick);
  yield reader;
  return { ...reader.found, time };
}

/** The horizon runs from the end of the delay. `series`, if there is one, gives the sides. */
function planHorizons(
  timing: Timing,
  { bars, events, completeUntil, series }: LabelInputs,
): Omit<Trades, 'entry'> {
  const leftOut = noneLeftOut();
  const { horizon, delay } = timing;
  const { closeTime } = bars;
  const [delayBars, wait] = typeof delay === 'number' ? [delay, 0] : [0, durationMicros(delay)];
  const [horizonBars, length] =
    typeof horizon === 'number' ? [horizon, Infinity] : [0, durationMicros(horizon)];
  const scaleOf = scaleAt(timing, bars);
  const bar = new Uint32Array(events.length);
  const side = new Int8Array(events.length);
  const [scale, lastTick, deadline, knownTime] = [0, 1, 2, 3].map(() => new Float64Array(events.length));
  let count = 0;
  for (let event = 0; event < events.length; event++) {
    const at = events[event];
    const start = closeTime[at + delayBars] + wait;
    const startBar =
      wait > 0 && horizonBars > 0 ? firstAtLeast(closeTime, start + 1, at) - 1 : at + delayBars;
    const lastBar = startBar + horizonBars;
    scale[count] = scaleOf(at);
    side[count] = series ? Math.sign(series.values[at]) : 0;
    if (Number.isNaN(scale[count])) leftOut.warmUp++;
    else if (series && side[count] === 0) leftOut.noSide++;
    // An event that may still time out is left out even if it has touched, or the newest labels would lean to big moves.
    else if (lastBar >= closeTime.length || (horizonBars === 0 && start + length > completeUntil))
      leftOut.pastEnd++;
    else {
      bar[count] = at;
      lastTick[count] = horizonBars > 0 ? bars.lastTick[lastBar] : Infinity;
      deadline[count] = start + length;
      knownTime[count] = horizonBars > 0 ? closeTime[lastBar] : start + length;
      count++;
    }
  }
  const columns = firstRows({ bar, side, scale, lastTick, deadline, knownTime }, count);
  return { ...columns, time: take(closeTime, columns.bar), leftOut };
}

/** The last plan for each list of events. A barrier's slider changes none of it. */
const plans = new WeakMap<Uint32Array, { sources: unknown[]; trades: Trades }>();

export function* planTrades(
  timing: Timing,
  inputs: LabelInputs,
  onQuotes: boolean,
): Generator<TickReader, Trades, void> {
  const { bars, events, completeUntil, series } = inputs;
  const sources = [timing.horizon, timing.delay, timing.unit, bars, completeUntil, series, onQuotes];
  const last = plans.get(events);
  if (last?.sources.every((source, at) => source === sources[at])) return last.trades;
  const planned = planHorizons(timing, inputs);
  const trades = { ...planned, entry: yield* findEntries(timing.delay, bars, planned.bar, onQuotes) };
  plans.set(events, { sources, trades });
  return trades;
}
