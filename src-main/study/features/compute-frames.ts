import type { StoredFeatures } from '#quant/features/compute-features';
import type { PlannedFrame } from '#quant/features/expansion';
import { checkLoggedPrices } from '#quant/features/logged-prices';
import type { StoredBars } from '#quant/features/stored-bars';
import { columnsRead } from '#quant/formulas/schedule';
import type { FormulaInputs } from '#quant/formulas/scope';
import type { Job } from '#shared/job';
import type { LoadedStudy } from '../load-study';
import { featuresTask } from '../pool/features-task';
import { frameInputs } from './frame-inputs';

export interface FrameWork {
  frame: PlannedFrame;
  stored: StoredBars;
}

/** Computes each frame's plan on its stored bars, side by side. */
export async function computeFrames(
  loaded: LoadedStudy,
  works: FrameWork[],
  job: Job,
): Promise<StoredFeatures[]> {
  const inputs: FormulaInputs[] = [];
  for (const { frame } of works) {
    const read = await frameInputs(loaded, frame, columnsRead(frame.plan), job);
    checkLoggedPrices(frame.plan, read);
    inputs.push(read);
  }
  const sizes = inputs.map(({ closeTime }) => closeTime.length);
  const total = sizes.reduce((sum, size) => sum + size);
  const done = sizes.map(() => 0);
  const features: StoredFeatures[] = [];
  function compute(at: number): Promise<void> {
    const {
      frame,
      stored: { bars, padding },
    } = works[at];
    const onNote = (note: number | StoredFeatures): void => {
      if (typeof note !== 'number') features[at] = note;
      done[at] = typeof note === 'number' ? note * sizes[at] : sizes[at];
      const fraction = done.reduce((sum, size) => sum + size) / total;
      job.report({ stage: 'features', doing: 'Computing features', fraction });
    };
    const request = { schedule: frame.plan, inputs: inputs[at], stored: { bars, padding } };
    return loaded.services.pool.run(featuresTask, request, { signal: job.signal, onNote });
  }
  // With the longest first, the threads finish together.
  await Promise.all([...works.keys()].sort((a, b) => sizes[b] - sizes[a]).map(compute));
  return features;
}
