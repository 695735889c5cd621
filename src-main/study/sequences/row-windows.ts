import { sum } from 'd3-array';
import { firstAtLeast } from '#quant/first-at-least';
import { ChainWriter } from '#quant/sequences/chain-writer';
import { type SequenceRows, takeWindows } from '#quant/sequences/sequence-rows';
import { joined, take } from '#quant/take';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '../load-study';
import { shiftedStudies } from '../shifted-studies';
import { datasetStage } from '../stages/dataset-stage';
import { eventsStage } from '../stages/events-stage';
import { type WindowsStage, windowsStage, windowsStages } from '../stages/windows-stage';

async function eventsOfRows(loaded: LoadedStudy, job: Job): Promise<Uint32Array> {
  const events = await eventsStage(loaded).get(job);
  const { bar } = (await datasetStage(loaded).get(job)).labels;
  return Uint32Array.from(bar, (own) => firstAtLeast(events, own));
}

/** For each row of the data set, whether it has a full window for every model that reads one. */
export async function hasWindows(loaded: LoadedStudy, job: Job): Promise<(row: number) => boolean> {
  const flags: Uint8Array[] = [];
  for (const stage of windowsStages(loaded))
    flags.push(take((await stage.get(job)).isFull, await eventsOfRows(loaded, job)));
  return (row) => flags.every((isFull) => isFull[row] === 1);
}

async function ofDataset(loaded: LoadedStudy, stage: WindowsStage, job: Job): Promise<SequenceRows> {
  const { isFull, ...windows } = await stage.get(job);
  return takeWindows(windows, await eventsOfRows(loaded, job));
}

/** A model's raw windows for some rows of the data set, if it reads any. */
export async function windowsOfRows(
  loaded: LoadedStudy,
  name: string,
  rows: Uint32Array,
  job: Job,
): Promise<SequenceRows | undefined> {
  const stage = windowsStage(loaded, name);
  return stage && takeWindows(await ofDataset(loaded, stage, job), rows);
}

/** Those of every row of the data set, followed by those of each shifted series' rows in turn. */
export async function trainingWindows(
  loaded: LoadedStudy,
  name: string,
  job: Job,
): Promise<SequenceRows | undefined> {
  const studies = [loaded, ...shiftedStudies(loaded)];
  const stages = studies.flatMap((study) => windowsStage(study, name) ?? []);
  if (stages.length === 0) return undefined;
  if (stages.length === 1) return ofDataset(loaded, stages[0], job);
  return loaded.services.cache
    .stage({
      name: `shifted ${stages[0].name}`,
      inputs: [stages.map(({ key }) => key), studies.map((study) => datasetStage(study).key)],
      neverStore: true,
      async compute(own) {
        const parts: SequenceRows[] = [];
        for (const [at, study] of studies.entries()) parts.push(await ofDataset(study, stages[at], own));
        const places = sum(parts, ({ previous }) => previous.length);
        // The study's own windows were refused unless there was room for this.
        const writer = new ChainWriter(parts[0].features.length, places, () => {});
        const offsets = parts.map((part) => writer.absorb(part));
        const ends = parts[0].ends.map((_, channel) =>
          joined(parts.map((part, at) => part.ends[channel].map((place) => place + offsets[at]))),
        );
        return { ...parts[0], ...writer.finish(), ends };
      },
    })
    .get(job);
}
