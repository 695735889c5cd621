import type { BarSettings } from '#shared/schema/bars';
import { prefetchTicks } from '../ticks/prefetch';
import type { TickChunk } from '../ticks/segment';
import type { BarRule, Market } from './bar-rule';
import type { BarWriter } from './bar-writer';
import { flowBars } from './flow-bars';
import { Accumulator, type OpenBar, emptyBar } from './open-bar';
import { sourceBars } from './source-bars';
import { thresholdBars } from './threshold-bars';
import { timeBars } from './time-bars';

const RULES: { [Type in BarSettings['type']]: BarRule<BarSettings & { type: Type }, unknown> } = {
  time: timeBars,
  tick: thresholdBars,
  volume: thresholdBars,
  dollar: thresholdBars,
  tickImbalance: flowBars,
  volumeImbalance: flowBars,
  dollarImbalance: flowBars,
  tickRun: flowBars,
  volumeRun: flowBars,
  dollarRun: flowBars,
  source: sourceBars,
};

/** Plain data: a copy carries on where the original stopped. */
export interface BarState {
  type: BarSettings['type'];
  rule: unknown;
  /** The same rule without its offset, for shifted bars that could fall into step with it. */
  unshifted: unknown;
  bar: OpenBar;
}

export function startBars(settings: BarSettings, market: Market): BarState {
  const rule: BarRule<BarSettings, unknown> = RULES[settings.type];
  const unshifted =
    'lookback' in settings && settings.offset ? rule.start({ ...settings, offset: 0 }, market) : null;
  return { type: settings.type, rule: rule.start(settings, market), unshifted, bar: emptyBar() };
}

/** The interval or threshold in force; null while there is too little history to set it. */
export function barSize({ type, rule }: BarState): number | null {
  return RULES[type].size(rule);
}

export function advanceBars(
  { type, rule, unshifted, bar }: BarState,
  chunk: TickChunk,
  finished: BarWriter,
): void {
  const unshiftedEnds = unshifted ? new Set(RULES[type].advance(unshifted, chunk).ends) : undefined;
  const { from, ends, openTimes, closeTimes, thresholds, bounded } = RULES[type].advance(
    rule,
    chunk,
    unshiftedEnds,
  );
  const size = RULES[type].size(rule) ?? NaN;
  prefetchTicks(chunk.segment, ends);
  const accumulator = new Accumulator(bar, chunk);
  let tick = from;
  for (let place = 0; place < ends.length; place++) {
    accumulator.absorb(tick, ends[place]);
    tick = ends[place];
    finished.add(
      accumulator,
      openTimes ? openTimes[place] : bar.firstTime,
      closeTimes ? closeTimes[place] : bar.lastTime,
      thresholds ? thresholds[place] : size,
    );
    if (bounded?.[place]) finished.markBounded();
    bar.ticks = 0;
  }
  accumulator.absorb(tick, chunk.to);
  accumulator.save();
}
