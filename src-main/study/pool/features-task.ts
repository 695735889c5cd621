import { type StoredFeatures, computeFeatures } from '#quant/features/compute-features';
import type { StoredBars } from '#quant/features/stored-bars';
import type { Schedule } from '#quant/formulas/schedule';
import type { FormulaInputs } from '#quant/formulas/scope';
import type { Task } from './task';

export interface FeaturesRequest {
  schedule: Schedule;
  inputs: FormulaInputs;
  stored: Omit<StoredBars, 'places'>;
}

/** Its notes are the share that is done, and lastly the values, since a note's buffer can be moved without a copy. */
export const featuresTask: Task<FeaturesRequest, void, number | StoredFeatures> = {
  name: 'features',
  run({ schedule, inputs, stored }, context) {
    const features = computeFeatures(schedule, inputs, stored, (fraction) => {
      context.throwIfCancelled();
      context.post(fraction);
    });
    context.post(features, [features.values[0].buffer as ArrayBuffer]);
  },
};
