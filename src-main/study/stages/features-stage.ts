import type { StoredFeatures } from '#quant/features/compute-features';
import { InputError } from '#shared/input-error';
import { computeFrames } from '../features/compute-frames';
import { type FeatureLayout, layoutStage } from '../features/feature-layout';
import { checkFits } from '../features/feature-memory';
import type { LoadedStudy } from '../load-study';
import type { Stage } from '../stage-cache';

function checkSomeValues({ columns, layouts }: FeatureLayout, features: StoredFeatures[]): void {
  const isWarm = layouts.map(({ bars, firstBar, endBar }) =>
    bars.some((bar) => bar >= firstBar && bar < endBar),
  );
  const empty = columns.find(
    ({ frame, result }) => isWarm[frame] && features[frame].values[result].every(Number.isNaN),
  );
  if (!empty) return;
  throw new InputError(
    `The column "${empty.name}" has no value on any row. ` +
      'Look in its formula for a division by zero, the logarithm or root of a value at or below zero, or vwap on bars without volume.',
    empty.formula.setting,
  );
}

/** Each frame's features for every event, labelled or not, so that moving a barrier recomputes none. */
export function featuresStage(loaded: LoadedStudy): Stage<StoredFeatures[]> {
  const { services } = loaded;
  const laidOut = layoutStage(loaded);
  return services.cache.stage({
    name: 'features',
    inputs: [laidOut.key],
    async compute(job) {
      const layout = await laidOut.get(job);
      checkFits(layout, services.resources);
      const works = layout.frames.map((frame, at) => ({ frame, stored: layout.layouts[at] }));
      const features = await computeFrames(loaded, works, undefined, job);
      checkSomeValues(layout, features);
      return features;
    },
  });
}
