import type { StoredFeatures } from '#quant/features/compute-features';
import type { PlannedFrame } from '#quant/features/expansion';
import { checkLoggedPrices } from '#quant/features/logged-prices';
import { firstAtLeast } from '#quant/first-at-least';
import type { StoredBars } from '#quant/features/stored-bars';
import type { BarSpan } from '#quant/formulas/fitted/fit-parameters';
import type { Fit } from '#quant/formulas/operation';
import { columnsRead } from '#quant/formulas/schedule';
import { ENDED } from '#quant/markets/as-of';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '../load-study';
import { type FeaturesRequest, featuresTask } from '../pool/features-task';
import { barsStage } from '../stages/bars-stage';
import { frameBars, isOwnBars } from './frame-bars';
import { frameInputs } from './frame-inputs';
import { joinTimes, latestOnBars } from './latest-bars';

export interface FrameWork {
  frame: PlannedFrame;
  stored: StoredBars;
}

export type ComputedFrame = StoredFeatures & { fits: Fit[] };

/** The frame's bars that lie within a span of the study's. One that starts with the data takes in all before it. */
async function spansIn(
  loaded: LoadedStudy,
  frame: PlannedFrame,
  spans: BarSpan[],
  job: Job,
): Promise<BarSpan[]> {
  const own = (await barsStage(loaded).get(job)).bars;
  const { openTime } = (await frameBars(loaded, frame).get(job)).bars;
  const latest = await latestOnBars(loaded, frame, job);
  return spans.map(({ fromBar, toBar }) => ({
    fromBar:
      fromBar === 0 || isOwnBars(loaded, frame) ? fromBar : firstAtLeast(openTime, own.openTime[fromBar]),
    toBar: latest[toBar - 1] === ENDED ? openTime.length : latest[toBar - 1] + 1,
  }));
}

/** Computes each frame's plan on its stored bars, side by side. `fitOn` counts the study's bars. */
export async function computeFrames(
  loaded: LoadedStudy,
  works: FrameWork[],
  fitOn: BarSpan[] | undefined,
  job: Job,
): Promise<ComputedFrame[]> {
  const requests: FeaturesRequest[] = [];
  for (const { frame, stored } of works) {
    const times = await joinTimes(loaded, frame, job);
    const inputs = await frameInputs(loaded, frame, columnsRead(frame.plan), times, job);
    checkLoggedPrices(frame.plan, inputs);
    requests.push({
      schedule: frame.plan,
      inputs,
      stored: { bars: stored.bars, padding: stored.padding },
      fitOn: fitOn && (await spansIn(loaded, frame, fitOn, job)),
    });
  }
  const sizes = requests.map(({ inputs }) => inputs.closeTime.length);
  const total = sizes.reduce((sum, size) => sum + size);
  const done = sizes.map(() => 0);
  const computed: ComputedFrame[] = [];
  async function compute(at: number): Promise<void> {
    const onNote = (note: number | StoredFeatures): void => {
      if (typeof note !== 'number') computed[at] = { ...note, fits: [] };
      done[at] = typeof note === 'number' ? note * sizes[at] : sizes[at];
      const fraction = done.reduce((sum, size) => sum + size) / total;
      job.report({ stage: 'features', doing: 'Computing features', fraction });
    };
    const fits = await loaded.services.pool.run(featuresTask, requests[at], { signal: job.signal, onNote });
    computed[at].fits = fits;
  }
  // With the longest first, the threads finish together.
  await Promise.all([...works.keys()].sort((a, b) => sizes[b] - sizes[a]).map(compute));
  return computed;
}
