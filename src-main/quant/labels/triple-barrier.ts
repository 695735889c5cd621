import type { LeftOut } from '#shared/results/labels';
import type { TripleBarrierSettings } from '#shared/schema/labels';
import { durationMicros } from '#shared/time';
import type { Bars } from '../bars/bars';
import { advanceVolatility, startVolatility } from '../events/volatility';
import { firstAtLeast } from '../first-at-least';
import { take } from '../take';
import {
  type BarrierSearch,
  NO_TICK,
  PROFIT,
  type Paths,
  TIMEOUT,
  advanceBarrierSearch,
  crosses,
  startBarrierSearch,
} from './barrier-search';
import { barsInHorizon } from './bars-in-horizon';
import type { LabelInputs, Labeller, Labels } from './labels';

/** What `profit` and `stop` are multiples of at each bar, in price; NaN while the volatility warms up. */
function barrierUnit({ unit, horizon }: TripleBarrierSettings, bars: Bars): (bar: number) => number {
  if (unit === 'price') return () => 1;
  if (unit === 'return') return (bar) => bars.close[bar];
  const volatility = advanceVolatility(startVolatility(), bars.close);
  const horizonBars =
    typeof horizon === 'number' ? () => horizon : barsInHorizon(bars, durationMicros(horizon));
  return (bar) => bars.close[bar] * volatility[bar] * Math.sqrt(horizonBars(bar));
}

function planPaths(
  settings: TripleBarrierSettings,
  { bars, events, completeUntil }: LabelInputs,
  leftOut: LeftOut,
): { paths: Paths; eventBars: Uint32Array } {
  const { horizon } = settings;
  const length = typeof horizon === 'number' ? Infinity : durationMicros(horizon);
  const unitAt = barrierUnit(settings, bars);
  const eventBars = new Uint32Array(events.length);
  const [entryTick, lastTick, deadline, upper, lower] = Array.from(
    { length: 5 },
    () => new Float64Array(events.length),
  );
  let count = 0;
  for (const bar of events) {
    const unit = unitAt(bar);
    // An event that may still time out is left out even if it has touched, or the newest labels would lean to big moves.
    const isPastEnd =
      typeof horizon === 'number'
        ? bar + horizon >= bars.close.length
        : bars.closeTime[bar] + length > completeUntil;
    if (Number.isNaN(unit)) leftOut.warmUp++;
    else if (isPastEnd) leftOut.pastEnd++;
    else {
      eventBars[count] = bar;
      entryTick[count] = bars.lastTick[bar];
      lastTick[count] = typeof horizon === 'number' ? bars.lastTick[bar + horizon] : Infinity;
      deadline[count] = bars.closeTime[bar] + length;
      upper[count] = unit === 0 ? Infinity : bars.close[bar] + settings.profit * unit;
      lower[count] = unit === 0 ? -Infinity : bars.close[bar] - settings.stop * unit;
      count++;
    }
  }
  return { paths: { entryTick: entryTick.subarray(0, count), lastTick, deadline, upper, lower }, eventBars };
}

function labelExits(
  { horizon, timeout }: TripleBarrierSettings,
  bars: Bars,
  eventBars: Uint32Array,
  { paths, exits }: BarrierSearch,
  leftOut: LeftOut,
): Labels {
  const label = new Float64Array(exits.tick.length);
  const kept: number[] = [];
  for (let path = 0; path < label.length; path++) {
    const outcome = exits.outcome[path];
    if (outcome !== TIMEOUT) label[path] = outcome === PROFIT ? 1 : -1;
    else if (timeout === 'sign') label[path] = Math.sign(exits.price[path] - bars.close[eventBars[path]]);

    if (exits.tick[path] === NO_TICK) leftOut.noTicks++;
    else if (timeout === 'sign' && label[path] === 0) leftOut.flat++;
    else kept.push(path);
  }
  const bar = take(eventBars, kept);
  return {
    bar,
    exitBar: bar.map((first, row) => firstAtLeast(bars.lastTick, exits.tick[kept[row]], first + 1)),
    time: take(bars.closeTime, bar),
    exitTime: take(exits.time, kept),
    knownTime:
      typeof horizon === 'number' ? take(bars.closeTime.subarray(horizon), bar) : take(paths.deadline, kept),
    entryPrice: take(bars.close, bar),
    exitPrice: take(exits.price, kept),
    upper: take(paths.upper, kept),
    lower: take(paths.lower, kept),
    outcome: take(exits.outcome, kept),
    label: take(label, kept),
    unchanged: new Float64Array(kept.length),
  };
}

/** The triple barrier (López de Prado 2018, section 3.4), followed on the ticks after each event's bar. */
export function tripleBarrier(settings: TripleBarrierSettings, inputs: LabelInputs): Labeller {
  const leftOut = { warmUp: 0, pastEnd: 0, noTicks: 0, flat: 0 };
  const { paths, eventBars } = planPaths(settings, inputs, leftOut);
  const search = startBarrierSearch(paths);
  return {
    needs: (segment) => crosses(search, segment),
    advance: (chunk) => advanceBarrierSearch(search, chunk),
    finish: () => ({ labels: labelExits(settings, inputs.bars, eventBars, search, leftOut), leftOut }),
  };
}
