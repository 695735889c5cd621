import { eventRule } from '#quant/events/event-types';
import { signalEvents } from '#quant/events/signals';
import type { SignalCounts } from '#shared/results/labels';
import type { SignalsSettings } from '#shared/schema/events';
import { durationMicros } from '#shared/time';
import type { LoadedStudy } from '../load-study';
import { withAddedEvents } from '../manual/added-events';
import { requirePositivePrices } from '../positive-prices';
import { type Stage, partOf } from '../stage-cache';
import { barsStage } from './bars-stage';
import { signalsStage } from './signals-stage';

export interface SignalEvents {
  events: Uint32Array;
  counts: SignalCounts;
  warnings: string[];
}

export function signalEventsStage(loaded: LoadedStudy, settings: SignalsSettings): Stage<SignalEvents> {
  const { file, within } = settings;
  const paths = { file: 'events.file', reading: 'events' };
  const read = signalsStage(loaded, { file, reading: settings, needsSides: false, paths });
  return loaded.services.cache.stage({
    name: 'events',
    inputs: [read.key, within],
    async compute(job) {
      const signals = await read.get(job);
      const longestWait = within === undefined ? Infinity : durationMicros(within);
      return { ...signalEvents(signals, signals.bars, longestWait), warnings: signals.warnings };
    },
  });
}

/** The numbers of the bars that the study's settings make events. */
export function ruleEventsStage(loaded: LoadedStudy): Stage<Uint32Array> {
  const { events: settings } = loaded.study;
  if (settings.type === 'signals') return partOf(signalEventsStage(loaded, settings), 'events');
  const bars = barsStage(loaded);
  return loaded.services.cache.stage({
    name: 'events',
    inputs: [bars.key, settings],
    async compute(job) {
      if ('unit' in settings && settings.unit !== 'price') {
        requirePositivePrices(loaded.ticks, 'Log returns', 'Set events.unit to "price".', 'events.unit');
      }
      const rule = eventRule(settings);
      return rule.advance(rule.start(settings), (await bars.get(job)).bars);
    },
  });
}

/** The numbers of the bars that are events, by the rule or by hand. */
export function eventsStage(loaded: LoadedStudy): Stage<Uint32Array> {
  return withAddedEvents(loaded, ruleEventsStage(loaded));
}
