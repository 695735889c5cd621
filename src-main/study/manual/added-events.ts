import { rowOf } from '#quant/labels/row-of';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { barsStage } from '../stages/bars-stage';
import { barOfKey, editsOf } from './study-edits';

/** The ascending bars that the user made events, and that are none of the rule's. Undefined if they made none. */
export function addedBarsStage(
  loaded: LoadedStudy,
  byRule: Stage<Uint32Array>,
): Stage<Uint32Array> | undefined {
  const adds = editsOf(loaded.manual).filter(
    ({ add, instrument }) => add && instrument === loaded.study.target,
  );
  if (adds.length === 0) return undefined;
  return loaded.services.cache.stage({
    name: 'added bars',
    inputs: [byRule.key, adds.map(({ time, ordinal }) => [time, ordinal])],
    async compute(job) {
      const { closeTime } = (await barsStage(loaded).get(job)).bars;
      const events = await byRule.get(job);
      const bars = adds.flatMap((edit) => barOfKey(closeTime, edit) ?? []);
      return Uint32Array.from(bars.filter((bar) => rowOf(events, bar) === undefined)).sort();
    },
  });
}

export function withAddedEvents(loaded: LoadedStudy, byRule: Stage<Uint32Array>): Stage<Uint32Array> {
  const addedBars = addedBarsStage(loaded, byRule);
  if (!addedBars) return byRule;
  return loaded.services.cache.stage({
    name: 'all events',
    inputs: [addedBars.key],
    async compute(job) {
      const [events, added] = [await byRule.get(job), await addedBars.get(job)];
      const all = new Uint32Array(events.length + added.length);
      all.set(events);
      all.set(added, events.length);
      return all.sort();
    },
  });
}
