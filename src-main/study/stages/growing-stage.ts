import { growingAges } from '#quant/bars/growing/growing-bars';
import { growingFeatures, growingFigures } from '#quant/bars/growing/growing-features';
import { firstAtLeast } from '#quant/first-at-least';
import { take, takeRows } from '#quant/take';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import { countText } from '#shared/number-text';
import { durationText } from '#shared/time';
import { mostFeatureBytes } from '../features/feature-memory';
import { viewpointsStage } from '../features/viewpoints-stage';
import { growingBars } from '../growing-bars';
import type { LoadedStudy } from '../load-study';
import { requirePositivePrices } from '../positive-prices';
import type { Stage } from '../stage-cache';
import { barsStage } from './bars-stage';
import { eventsStage } from './events-stage';

const SETTING = 'features.growing';
const PREFIX = 'growing_';
/** Few enough that other calls soon get a turn. */
const BARS_A_BATCH = 2 ** 15;

interface GrowingHead {
  name: string;
  /** Shared by the columns of one figure. */
  group: string;
  description: string;
}

export interface GrowingColumns {
  /** Each with a value for every event from `firstEvent` on. */
  columns: (GrowingHead & { values: Float64Array })[];
  /** The first event, and the first bar, whose growing bars lie within the data. */
  firstEvent: number;
  warmUp: number;
}

function headsOf({ study, report }: LoadedStudy): GrowingHead[] {
  const ages = growingAges(study.features.growing);
  return ages.slice(1).flatMap((age, bar) => {
    const span = `${durationText(age)} before the event to ${bar === 0 ? 'the event' : `${durationText(ages[bar])} before it`}`;
    return growingFigures(report.hasSize).map(({ name, description }) => ({
      name: `${PREFIX}${name}_${bar}`,
      group: PREFIX + name,
      description: `Of the bar from ${span}: ${description}.`,
    }));
  });
}

function checkSuits(loaded: LoadedStudy, columns: number, events: number): void {
  requirePositivePrices(loaded.ticks, 'The log returns of growing bars', `Remove ${SETTING}.`, SETTING);
  if (columns * events * Float64Array.BYTES_PER_ELEMENT > mostFeatureBytes(loaded.services.resources)) {
    const size = `${countText(events)} events by ${countText(columns)} columns of growing bars`;
    throw new InputError(`${size} do not fit in memory. Use fewer of either, or raise --memory.`, SETTING);
  }
}

function checkNames({ study }: LoadedStudy): void {
  const name = Object.keys(study.features.formulas).find((own) => `${own}_`.toLowerCase().startsWith(PREFIX));
  if (name === undefined || study.features.growing.count === 0) return;
  throw new InputError(
    `The columns of growing bars start with "${PREFIX}". Rename the formula "${name}".`,
    `features.formulas.${name}`,
  );
}

/** For each event, the bar that its growing bars end with: the latest that its decision sees. */
async function lastBarsSeen(loaded: LoadedStudy, job: Job): Promise<Int32Array> {
  return take((await viewpointsStage(loaded).get(job)).bar, await eventsStage(loaded).get(job));
}

/** All that is known of the columns before their values. */
export async function growingOutline(
  loaded: LoadedStudy,
  job: Job,
): Promise<Omit<GrowingColumns, 'columns'> & { heads: GrowingHead[] }> {
  const { growing: settings } = loaded.study.features;
  const { closeTime } = (await barsStage(loaded).get(job)).bars;
  const warmUp = firstAtLeast(closeTime, loaded.ticks.firstTime + growingAges(settings)[settings.count]);
  const firstEvent = firstAtLeast(await lastBarsSeen(loaded, job), warmUp);
  return { heads: headsOf(loaded), warmUp, firstEvent };
}

/** The features from the growing bars behind every event. */
export function growingStage(loaded: LoadedStudy): Stage<GrowingColumns> {
  const { growing: settings } = loaded.study.features;
  checkNames(loaded);
  return loaded.services.cache.stage({
    name: 'growing bars',
    inputs: [eventsStage(loaded).key, settings],
    async compute(job) {
      if (settings.count === 0) return { columns: [], firstEvent: 0, warmUp: 0 };
      const { closeTime, lastTick } = (await barsStage(loaded).get(job)).bars;
      const events = await lastBarsSeen(loaded, job);
      const { heads, warmUp, firstEvent } = await growingOutline(loaded, job);
      checkSuits(loaded, heads.length, events.length);
      const columns = heads.map((head) => ({ ...head, values: new Float64Array(events.length) }));

      const step = Math.ceil(BARS_A_BATCH / settings.count);
      for (let first = firstEvent; first < events.length; first += step) {
        job.report({ stage: 'features', doing: 'Building growing bars', fraction: first / events.length });
        const ends = takeRows({ closeTime, lastTick }, events.subarray(first, first + step));
        const features = growingFeatures(
          await growingBars(loaded, ends, settings, job),
          loaded.report.hasSize,
        );
        columns.forEach(({ values }, column) => {
          for (let event = first, at = column; at < features.length; at += columns.length)
            values[event++] = features[at];
        });
      }
      return { columns, firstEvent, warmUp };
    },
  });
}
