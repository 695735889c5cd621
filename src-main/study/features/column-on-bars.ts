import { featureValues } from '#quant/features/feature-column';
import { storedBars } from '#quant/features/stored-bars';
import { fittedResults } from '#quant/formulas/fitted/fit-parameters';
import { planFeatures } from '#quant/formulas/plan';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '../load-study';
import { barsStage } from '../stages/bars-stage';
import { unlockedBars } from '../stages/dataset-stage';
import { eventsStage } from '../stages/events-stage';
import { growingStage } from '../stages/growing-stage';
import { computeFrames } from './compute-frames';
import { layoutStage } from './feature-layout';
import { formulaContext } from './frame-inputs';
import { latestOnBars } from './latest-bars';

/** Growing bars exist only behind events. */
async function growingOnBars(loaded: LoadedStudy, name: string, job: Job): Promise<Float64Array | undefined> {
  const { columns, firstEvent } = await growingStage(loaded).get(job);
  const column = columns.find((one) => one.name === name);
  if (!column) return undefined;
  const events = await eventsStage(loaded).get(job);
  const values = new Float64Array((await barsStage(loaded).get(job)).bars.close.length).fill(NaN);
  for (let event = firstEvent; event < events.length; event++) values[events[event]] = column.values[event];
  return values;
}

/** One column of the data set on every one of the study's bars, and not on the events alone. */
export async function columnOnBars(
  loaded: LoadedStudy,
  name: string,
  job: Job,
): Promise<Float64Array | undefined> {
  const laidOut = layoutStage(loaded);
  const { columns, frames } = await laidOut.get(job);
  const column = columns.find((one) => one.name === name);
  if (!column) return growingOnBars(loaded, name, job);
  const { formula, shift } = column;
  const frame = frames[column.frame];
  const { period } = frame.plan.results[column.result];
  const plan = planFeatures([formula], [period ?? 1], formulaContext(loaded, frame.instrument));
  const fitOn = fittedResults(plan).length > 0 ? await unlockedBars(loaded, job) : undefined;
  const stage = loaded.services.cache.stage({
    name: 'column on bars',
    inputs: [laidOut.key, name, fitOn],
    async compute(shared) {
      const stored = storedBars(await latestOnBars(loaded, frame, shared), shift);
      const [{ values }] = await computeFrames(
        loaded,
        [{ frame: { ...frame, plan }, stored }],
        fitOn,
        shared,
      );
      return featureValues({ values: values[0], places: stored.places, shift });
    },
  });
  return stage.get(job);
}
