import { type StoredFeatures, computeFeatures } from '#quant/features/compute-features';
import type { StoredBars } from '#quant/features/stored-bars';
import { type BarSpan, fitParameters, withFits } from '#quant/formulas/fitted/fit-parameters';
import type { Fit } from '#quant/formulas/operation';
import type { Schedule } from '#quant/formulas/schedule';
import type { FormulaInputs } from '#quant/formulas/scope';
import type { Task } from './task';

const PROGRESS_STEP = 0.1;

export interface FeaturesRequest {
  schedule: Schedule;
  inputs: FormulaInputs;
  stored: Omit<StoredBars, 'places'>;
  /** Without these, fitted functions keep their stand-in parameters. */
  fitOn?: BarSpan[];
}

/** Its notes are the share that is done, and lastly the values, since a note's buffer can be moved without a copy. */
export const featuresTask: Task<FeaturesRequest, Fit[], number | StoredFeatures> = {
  name: 'features',
  run({ schedule, inputs, stored, fitOn }, context) {
    const fits = fitOn ? fitParameters(schedule, inputs, fitOn) : [];
    let told = 0;
    const features = computeFeatures(withFits(schedule, fits), inputs, stored, (fraction) => {
      context.throwIfCancelled();
      if (fraction >= told + PROGRESS_STEP) context.post((told = fraction));
    });
    context.post(features, [features.values[0].buffer as ArrayBuffer]);
    return fits;
  },
};
