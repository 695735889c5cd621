import { maxIndex, quantile } from 'd3-array';
import { columnsRead } from '#quant/formulas/schedule';
import { valuesAt } from '#quant/markets/as-of';
import type { Frame } from '#quant/markets/frame';
import { take } from '#quant/take';
import type { Job } from '#shared/job';
import type { Staleness } from '#shared/results/features';
import type { LoadedStudy } from '../load-study';
import { eventsStage } from '../stages/events-stage';
import { layoutStage } from './feature-layout';
import { frameBars, isOwnBars } from './frame-bars';
import { joinedFrames } from './frame-inputs';
import { latestOnBars } from './latest-bars';
import { viewpointsStage } from './viewpoints-stage';

/** On each of the study's bars, how long ago the frame's latest known bar closed; NaN where there is none. */
export async function agesOnBars(loaded: LoadedStudy, frame: Frame, job: Job): Promise<Float64Array> {
  const { time: seenAt } = await viewpointsStage(loaded).get(job);
  const { bars } = await frameBars(loaded, frame).get(job);
  const closed = valuesAt(bars.closeTime, await latestOnBars(loaded, frame, job));
  return closed.map((time, bar) => seenAt[bar] - time);
}

async function stalenessOfFrame(loaded: LoadedStudy, frame: Frame, job: Job): Promise<Staleness> {
  const { time: seenAt } = await viewpointsStage(loaded).get(job);
  const events = await eventsStage(loaded).get(job);
  const onBars = await agesOnBars(loaded, frame, job);
  const known = events.filter((bar) => !Number.isNaN(onBars[bar]));
  const ages = take(onBars, known);
  const oldest = known[maxIndex(ages)];
  const closed = ages.map((age, at) => seenAt[known[at]] - age);
  const repeats = closed.filter((time, at) => time === closed[at - 1]).length;
  return {
    instrument: frame.instrument,
    timeframe: frame.timeframe,
    median: quantile(ages, 0.5) ?? null,
    usualMost: quantile(ages, 0.95) ?? null,
    oldest: known.length > 0 ? { age: onBars[oldest], time: seenAt[oldest], bar: oldest } : null,
    repeated: known.length > 1 ? repeats / (known.length - 1) : null,
    unknown: events.length - known.length,
  };
}

/** For each instrument and timeframe that the features read, besides the study's own bars. */
export async function stalenessOf(loaded: LoadedStudy, job: Job): Promise<Staleness[]> {
  const { frames } = await layoutStage(loaded).get(job);
  const read = frames.flatMap((frame) => [frame, ...joinedFrames(loaded, frame, columnsRead(frame.plan))]);
  const distinct = new Map(read.map((frame) => [`${frame.instrument} ${frame.timeframe}`, frame]));
  const all: Staleness[] = [];
  for (const frame of distinct.values())
    if (!isOwnBars(loaded, frame)) all.push(await stalenessOfFrame(loaded, frame, job));
  return all;
}
