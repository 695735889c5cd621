import type { FeatureColumn } from '#quant/features/feature-column';
import { fittedPart } from '#quant/features/fitted-part';
import { checkSameGaps } from '#quant/features/same-gaps';
import { type BarSpan, fittedResults } from '#quant/formulas/fitted/fit-parameters';
import type { Labels } from '#quant/labels/labels';
import { unlockedRows } from '#quant/validation/folds';
import type { Job } from '#shared/job';
import type { FeaturesSummary, FittedValue } from '#shared/results/features';
import type { Task } from '#shared/results/labels';
import { computeFrames } from '../features/compute-frames';
import { expansionOf, layoutStage } from '../features/feature-layout';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';
import { unfittedStage } from './unfitted-stage';

const FITTED_NOTE =
  ' It is fitted here on all the rows before the test part, and for a model on its training rows.';

/** The labelled events that have every feature. */
export interface Dataset {
  task: Task;
  /** Its `fits` are what the fitted functions learned. */
  summary: FeaturesSummary;
  /** The number of the first bar on which every feature can have a value. */
  warmUp: number;
  /** Read with `featureValues` or `roundedFeature`. */
  features: FeatureColumn[];
  /** For each column, the name of its formula. */
  formulas: string[];
  descriptions: string[];
  labels: Labels;
  weight: Float64Array;
}

/** The bars up to the last row that may be looked at. */
export async function unlockedBars(loaded: LoadedStudy, job: Job): Promise<BarSpan[]> {
  const { labels } = await unfittedStage(loaded).get(job);
  const last = unlockedRows(loaded.study.validation, labels).at(-1);
  return last === undefined ? [] : [{ fromBar: 0, toBar: labels.bar[last] + 1 }];
}

async function refitted(loaded: LoadedStudy, dataset: Dataset, fitOn: BarSpan[], job: Job): Promise<Dataset> {
  const { frames, layouts, columns } = await layoutStage(loaded).get(job);
  const parts = frames
    .map(({ plan }, frame) => ({ frame, ...fittedPart(plan) }))
    .filter(({ results }) => results.length > 0);
  const works = parts.map(({ frame, plan }) => ({
    frame: { ...frames[frame], plan },
    stored: layouts[frame],
  }));
  const computed = await computeFrames(loaded, works, fitOn, job);

  const [features, descriptions] = [[...dataset.features], [...dataset.descriptions]];
  const fits: FittedValue[] = [];
  parts.forEach(({ frame, results }, part) => {
    const placesOf = (some: number[]): number[] =>
      [...columns.keys()].filter((at) => columns[at].frame === frame && some.includes(columns[at].result));
    for (const at of placesOf(results)) {
      const { result, shift, formula } = columns[at];
      const values = computed[part].values[results.indexOf(result)];
      if (shift === 0) checkSameGaps(features[at].values, values, formula);
      features[at] = { ...features[at], values };
      descriptions[at] += FITTED_NOTE;
    }
    const { instrument, timeframe, plan } = frames[frame];
    fittedResults(plan).forEach((affected, use) => {
      const names = placesOf(affected).map((at) => columns[at].name);
      fits.push({ instrument, timeframe, columns: names, ...computed[part].fits[use] });
    });
  });
  return { ...dataset, features, descriptions, summary: { ...dataset.summary, fits } };
}

/**
 * The rows are the same whatever is fitted.
 * @param fitOn The bars that fitted functions learn from; all before the locked test part if not given.
 */
export function datasetStage(loaded: LoadedStudy, fitOn?: BarSpan[]): Stage<Dataset> {
  const unfitted = unfittedStage(loaded);
  if (expansionOf(loaded).frames.every(({ plan }) => fittedResults(plan).length === 0)) return unfitted;
  return loaded.services.cache.stage({
    name: fitOn ? 'dataset of a fold' : 'fitted dataset',
    inputs: [unfitted.key, fitOn ?? loaded.study.validation],
    neverStore: true,
    compute: async (job) =>
      refitted(loaded, await unfitted.get(job), fitOn ?? (await unlockedBars(loaded, job)), job),
  });
}
