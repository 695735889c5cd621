import type { Bars } from '#quant/bars/bars';
import { type FeaturePlan, computeFeatures } from '#quant/formulas/features';
import type { Task } from './task';

export const featuresTask: Task<
  { plan: FeaturePlan; bars: Bars; events: Uint32Array },
  Float64Array[],
  number
> = {
  name: 'features',
  run: ({ plan, bars, events }, context) =>
    computeFeatures(plan, bars, events, (fraction) => {
      context.throwIfCancelled();
      context.post(fraction);
    }),
};
