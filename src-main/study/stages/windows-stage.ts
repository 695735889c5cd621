import { sum } from 'd3-array';
import type { EventEnds } from '#quant/bars/growing/growing-bars';
import { ChainWriter, chainBytes } from '#quant/sequences/chain-writer';
import { noOverlaps, overlapsOf } from '#quant/sequences/overlaps';
import type { SequenceRows } from '#quant/sequences/sequence-rows';
import { take, takeRows } from '#quant/take';
import { bytesText } from '#shared/bytes-text';
import { InputError } from '#shared/input-error';
import { sequenceOf } from '#shared/sequence-layout';
import { durationMicros } from '#shared/time';
import { mostFeatureBytes } from '../features/feature-memory';
import { inputsKey } from '../features/frame-inputs';
import { viewpointsStage } from '../features/viewpoints-stage';
import type { LoadedStudy } from '../load-study';
import { type PlannedChannel, type WindowPlan, planWindows } from '../sequences/plan-windows';
import {
  type Alignment,
  type WrittenChannel,
  writeAlignedBars,
  writeOwnBars,
} from '../sequences/write-channels';
import { shiftedStudies } from '../shifted-studies';
import type { Stage } from '../stage-cache';
import { barsStage } from './bars-stage';
import { eventsStage } from './events-stage';

/** The most that one typed array can hold in every runtime. */
const MOST_BYTES = 2 ** 32 - 1;

/** Raw windows, with a row for each event. */
export interface EventWindows extends SequenceRows {
  /** Whether the event's window has every value. The ends of any other mean nothing. */
  isFull: Uint8Array;
}

export interface WindowsStage extends Stage<EventWindows> {
  plan: WindowPlan;
}

function checkRoom(loaded: LoadedStudy, { layout, path }: WindowPlan, places: number): void {
  // Each shifted series has its own bars, and all are copied once more to lie together.
  const shifted = shiftedStudies(loaded).length;
  const bytes = chainBytes(places, layout.features.length) * (shifted > 0 ? 2 * (1 + shifted) : 1);
  const most = Math.min(MOST_BYTES, mostFeatureBytes(loaded.services.resources));
  if (bytes <= most) return;
  throw new InputError(
    `The windows do not fit in memory: their bars need ${bytesText(bytes)}, and may use ${bytesText(most)}. Use fewer events, steps, channels or features, or raise --memory.`,
    path,
  );
}

function alignmentOf(
  { study, report }: LoadedStudy,
  { cut, timeframe }: PlannedChannel,
  ends: EventEnds,
  steps: number,
): Alignment | undefined {
  if (!cut) return undefined;
  // A time bar stops just before its close, and so must a timeframe's bars, to be made of whole ones.
  const stopsShort = timeframe !== null && study.bars.type === 'time' && !report.candles;
  const closeTime = stopsShort ? ends.closeTime.map((time) => time - 1) : ends.closeTime;
  const overlaps =
    cut.growth === 1
      ? overlapsOf(closeTime, durationMicros(cut.base), steps)
      : noOverlaps(closeTime.length, steps);
  return { cut, ...ends, closeTime, stamps: ends.closeTime, ...overlaps };
}

/** The windows of a model that reads them, for every event, so that moving a barrier builds none again. */
export function windowsStage(loaded: LoadedStudy, name: string): WindowsStage | undefined {
  const { services, study } = loaded;
  const settings = sequenceOf(study.models[name]);
  if (!settings) return undefined;
  const plan = planWindows(loaded, settings, `models.${name}.sequence`);
  const { layout, channels, formulas } = plan;
  const eventBars = eventsStage(loaded);
  const sources = inputsKey(loaded, { instrument: study.target, timeframe: null }, plan.reads);
  // Different windows are in use side by side, so each has a name of its own in the cache.
  const kinds = new Set(
    Object.values(study.models).flatMap((model) => JSON.stringify(sequenceOf(model)) ?? []),
  );
  const stage = services.cache.stage({
    name: `windows ${[...kinds].indexOf(JSON.stringify(settings))}`,
    inputs: [eventBars.key, sources, layout, channels, formulas],
    // From the disk they would come back in memory that threads do not share.
    neverStore: true,
    async compute(job) {
      const { closeTime, lastTick } = (await barsStage(loaded).get(job)).bars;
      // A scheduled decision comes before its event's bar closes, so the first bar's sees none.
      const seen = take((await viewpointsStage(loaded).get(job)).bar, await eventBars.get(job));
      const lastBars = Uint32Array.from(seen, (bar) => Math.max(0, bar));
      const ends = takeRows({ closeTime, lastTick }, lastBars);
      const alignments = channels.map((channel) => alignmentOf(loaded, channel, ends, layout.steps));
      const places = sum(alignments, (aligned) =>
        aligned ? sum(aligned.fresh) + layout.steps : closeTime.length,
      );
      const writer = new ChainWriter(formulas.length, places, (wanted) => checkRoom(loaded, plan, wanted));
      const written: WrittenChannel[] = [];
      for (const [at, aligned] of alignments.entries()) {
        const work = { plan, writer, side: channels[at].side };
        written.push(
          await (aligned
            ? writeAlignedBars(loaded, work, aligned, job)
            : writeOwnBars(loaded, work, lastBars, job)),
        );
      }
      return {
        ...layout,
        ...writer.finish(),
        ends: written.map((channel) => channel.ends),
        isFull: Uint8Array.from(seen, (bar, event) =>
          Number(bar >= 0 && written.every(({ isFull }) => isFull[event])),
        ),
      };
    },
  });
  return { ...stage, plan };
}

/** Of all the study's models that read windows, each different one once. */
export function windowsStages(loaded: LoadedStudy): WindowsStage[] {
  const stages = Object.keys(loaded.study.models).flatMap((name) => windowsStage(loaded, name) ?? []);
  return [...new Map(stages.map((stage) => [stage.key, stage])).values()];
}
