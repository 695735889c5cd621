import { type Expansion, type PlannedFrame, expandFeatures } from '#quant/features/expansion';
import { type StoredBars, storedBars } from '#quant/features/stored-bars';
import { firstAtLeast } from '#quant/first-at-least';
import { columnsRead } from '#quant/formulas/schedule';
import { ENDED, NOT_BEGUN } from '#quant/markets/as-of';
import { take } from '#quant/take';
import type { Job } from '#shared/job';
import type { DroppedRows } from '#shared/results/features';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { barsStage } from '../stages/bars-stage';
import { eventsStage } from '../stages/events-stage';
import { frameBars, isOwnBars } from './frame-bars';
import { formulaContext, inputsKey, joinedFrames } from './frame-inputs';
import { joinTimes, latestBars } from './latest-bars';
import { viewpointsStage } from './viewpoints-stage';

export interface FrameLayout extends StoredBars {
  /** For each event, the frame's latest bar. */
  latest: Int32Array;
  /** The bars [firstBar, endBar) are past every warm-up and shift, and before the end of any joined instrument. */
  firstBar: number;
  endBar: number;
}

/** All that is known of the features before any is computed. */
export interface FeatureLayout extends Expansion {
  layouts: FrameLayout[];
  /** The number of the first of the study's bars on which every column can have a value. */
  warmUp: number;
}

/** Why an event lacks a feature, if it does. */
export function causeOfGap(layouts: FrameLayout[], event: number): keyof DroppedRows {
  if (layouts.some(({ latest, endBar }) => latest[event] === ENDED || latest[event] >= endBar))
    return 'ended';
  return layouts.some(({ latest, firstBar }) => latest[event] < firstBar) ? 'warmUp' : 'missing';
}

async function usableBars(
  loaded: LoadedStudy,
  frame: PlannedFrame,
  job: Job,
): Promise<Pick<FrameLayout, 'firstBar' | 'endBar'>> {
  const times = await joinTimes(loaded, frame, job);
  const starts = new Map<string, number>();
  let endBar = times.length;
  for (const joined of joinedFrames(loaded, frame, columnsRead(frame.plan))) {
    const latest = await latestBars(loaded, joined, times, job);
    starts.set(joined.instrument, latest.lastIndexOf(NOT_BEGUN) + 1);
    if (latest.includes(ENDED)) endBar = Math.min(endBar, latest.indexOf(ENDED));
  }
  const firstBars = frame.plan.results.map(({ inputs, warmUp }) => {
    const joined = joinedFrames(loaded, frame, inputs);
    return warmUp + Math.max(0, ...joined.map(({ instrument }) => starts.get(instrument) ?? 0));
  });
  return { firstBar: Math.max(...firstBars) + loaded.study.features.shifts, endBar };
}

/** Every stage after the features needs it for its key, so it is worked out once for a loaded study. */
const expansions = new WeakMap<LoadedStudy, Expansion>();

export function expansionOf(loaded: LoadedStudy): Expansion {
  const expansion =
    expansions.get(loaded) ??
    expandFeatures(loaded.study, (instrument) => formulaContext(loaded, instrument));
  expansions.set(loaded, expansion);
  return expansion;
}

export function layoutStage(loaded: LoadedStudy): Stage<FeatureLayout> {
  const { services, study } = loaded;
  const eventBars = eventsStage(loaded);
  const expansion = expansionOf(loaded);
  const sources = expansion.frames.map((frame) => [
    inputsKey(loaded, frame, columnsRead(frame.plan)),
    formulaContext(loaded, frame.instrument).calendar,
  ]);
  return services.cache.stage({
    name: 'feature layout',
    inputs: [eventBars.key, { ...study.features, growing: undefined }, sources],
    neverStore: true,
    async compute(job) {
      const { closeTime } = (await barsStage(loaded).get(job)).bars;
      const events = await eventBars.get(job);
      const seen = await viewpointsStage(loaded).get(job);
      const times = take(seen.time, events);
      const layouts: FrameLayout[] = [];
      let warmUp = 0;
      for (const frame of expansion.frames) {
        const latest = isOwnBars(loaded, frame)
          ? take(seen.bar, events)
          : await latestBars(loaded, frame, times, job);
        const { firstBar, endBar } = await usableBars(loaded, frame, job);
        layouts.push({ ...storedBars(latest, study.features.shifts), latest, firstBar, endBar });
        const warmAt = (await frameBars(loaded, frame).get(job)).bars.closeTime[firstBar] ?? Infinity;
        warmUp = Math.max(warmUp, isOwnBars(loaded, frame) ? firstBar : firstAtLeast(closeTime, warmAt));
      }
      return { ...expansion, layouts, warmUp };
    },
  });
}
