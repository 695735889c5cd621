import { latestKnown } from '#quant/markets/as-of';
import type { Frame } from '#quant/markets/frame';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import { isoTime } from '#shared/time';
import type { LoadedStudy } from '../load-study';
import { frameBars, isOwnBars } from './frame-bars';
import { viewpointsStage } from './viewpoints-stage';

/** For each of some ascending times, the frame's latest bar known by then. */
export async function latestBars(
  loaded: LoadedStudy,
  frame: Frame,
  times: Float64Array,
  job: Job,
): Promise<Int32Array> {
  const { knownUntil, get } = frameBars(loaded, frame);
  const { firstTime, lastTime } = loaded.instruments[frame.instrument].ticks;
  if (firstTime > loaded.ticks.lastTime || knownUntil < loaded.ticks.firstTime) {
    throw new InputError(
      `The data of ${frame.instrument}, from ${isoTime(firstTime)} to ${isoTime(lastTime)}, shares no time with that of ${loaded.study.target}. Give both the same dates.`,
      `instruments.${frame.instrument}.files`,
    );
  }
  return latestKnown({ closeTime: (await get(job)).bars.closeTime, knownUntil }, times);
}

/** For each of the study's bars, the frame's latest bar that its row sees. */
export async function latestOnBars(loaded: LoadedStudy, frame: Frame, job: Job): Promise<Int32Array> {
  const { time, bar } = await viewpointsStage(loaded).get(job);
  return isOwnBars(loaded, frame) ? bar : latestBars(loaded, frame, time, job);
}

/** For each of a frame's bars, when its features read other instruments. */
export async function joinTimes(loaded: LoadedStudy, frame: Frame, job: Job): Promise<Float64Array> {
  if (isOwnBars(loaded, frame)) return (await viewpointsStage(loaded).get(job)).joinTime;
  return (await frameBars(loaded, frame).get(job)).bars.closeTime;
}
