import type { BarSettings } from '#shared/schema/bars';
import { prefetchTicks } from '../ticks/prefetch';
import type { TickChunk } from '../ticks/segment';
import type { BarRule, Market } from './bar-rule';
import type { BarWriter } from './bar-writer';
import { Accumulator, type OpenBar, emptyBar } from './open-bar';
import { sourceBars } from './source-bars';
import { thresholdBars } from './threshold-bars';
import { timeBars } from './time-bars';

const RULES: { [Type in BarSettings['type']]: BarRule<BarSettings & { type: Type }, unknown> } = {
  time: timeBars,
  tick: thresholdBars,
  volume: thresholdBars,
  dollar: thresholdBars,
  source: sourceBars,
};

/** Plain data: a copy carries on where the original stopped. */
export interface BarState {
  type: BarSettings['type'];
  rule: unknown;
  bar: OpenBar;
}

export function startBars(settings: BarSettings, market: Market): BarState {
  const rule: BarRule<BarSettings, unknown> = RULES[settings.type];
  return { type: settings.type, rule: rule.start(settings, market), bar: emptyBar() };
}

/** The interval or threshold in force; null while there is too little history to set it. */
export function barSize({ type, rule }: BarState): number | null {
  return RULES[type].size(rule);
}

export function advanceBars({ type, rule, bar }: BarState, chunk: TickChunk, finished: BarWriter): void {
  const { from, ends, openTimes, closeTimes } = RULES[type].advance(rule, chunk);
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
    );
    bar.ticks = 0;
  }
  accumulator.absorb(tick, chunk.to);
  accumulator.save();
}
