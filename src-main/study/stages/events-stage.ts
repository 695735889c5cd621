import { eventRule } from '#quant/events/event-types';
import type { LoadedStudy } from '../load-study';
import { requirePositivePrices } from '../positive-prices';
import type { Stage } from '../stage-cache';
import { barsStage } from './bars-stage';

/** The numbers of the bars that are events. */
export function eventsStage(loaded: LoadedStudy): Stage<Uint32Array> {
  const { events: settings } = loaded.study;
  const bars = barsStage(loaded);
  return loaded.services.cache.stage({
    name: 'events',
    inputs: [bars.key, settings],
    async compute(job) {
      if ('unit' in settings && settings.unit !== 'price') {
        requirePositivePrices(loaded.ticks, 'Log returns', 'Set events.unit to "price".', 'events.unit');
      }
      if (settings.type === 'signals') throw new Error('Signals files are not read yet.');
      const rule = eventRule(settings);
      return rule.advance(rule.start(settings), (await bars.get(job)).bars);
    },
  });
}
