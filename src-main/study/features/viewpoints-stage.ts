import { lastInstant } from '#quant/events/schedule';
import { rowOf } from '#quant/labels/row-of';
import { type Viewpoints, atCloses, atDecisions } from '#quant/markets/viewpoints';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { barsStage } from '../stages/bars-stage';
import { eventsStage, ruleEventsStage } from '../stages/events-stage';

/**
 * A scheduled event is decided at its time of day, and so does not see the bar that closes after it. One added by hand
 * is decided at its bar's close.
 */
export function viewpointsStage(loaded: LoadedStudy): Stage<Viewpoints> {
  const { events: settings } = loaded.study;
  const eventBars = eventsStage(loaded);
  return loaded.services.cache.stage({
    name: 'viewpoints',
    inputs: [eventBars.key],
    neverStore: true,
    async compute(job) {
      const { closeTime } = (await barsStage(loaded).get(job)).bars;
      if (settings.type !== 'schedule') return atCloses(closeTime);
      const [events, scheduled] = [await eventBars.get(job), await ruleEventsStage(loaded).get(job)];
      const decisions = Float64Array.from(events, (bar) =>
        rowOf(scheduled, bar) === undefined ? closeTime[bar] : lastInstant(settings, closeTime[bar]),
      );
      return atDecisions(closeTime, events, decisions);
    },
  });
}
