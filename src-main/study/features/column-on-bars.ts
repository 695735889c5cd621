import { featureValues } from '#quant/features/feature-column';
import { storedBars } from '#quant/features/stored-bars';
import { planFeatures } from '#quant/formulas/plan';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '../load-study';
import { computeFrames } from './compute-frames';
import { layoutStage } from './feature-layout';
import { formulaContext, latestOnBars } from './frame-inputs';

/** One column of the data set on every one of the study's bars, and not on the events alone. */
export async function columnOnBars(
  loaded: LoadedStudy,
  name: string,
  job: Job,
): Promise<Float64Array | undefined> {
  const laidOut = layoutStage(loaded);
  const { columns, frames } = await laidOut.get(job);
  const column = columns.find((one) => one.name === name);
  if (!column) return undefined;
  const { formula, shift } = column;
  const frame = frames[column.frame];
  const { period } = frame.plan.results[column.result];
  const stage = loaded.services.cache.stage({
    name: 'column on bars',
    inputs: [laidOut.key, name],
    async compute(shared) {
      const plan = planFeatures([formula], [period ?? 1], formulaContext(loaded, frame.instrument));
      const stored = storedBars(await latestOnBars(loaded, frame, shared), shift);
      const [{ values }] = await computeFrames(loaded, [{ frame: { ...frame, plan }, stored }], shared);
      return featureValues({ values: values[0], places: stored.places, shift });
    },
  });
  return stage.get(job);
}
