import type { LabelSettings } from '#shared/schema/labels';
import type { LabelInputs, Labeller } from './labels';
import { tripleBarrier } from './triple-barrier';

const LABEL_TYPES: {
  [Type in LabelSettings['type']]: (
    settings: LabelSettings & { type: Type },
    inputs: LabelInputs,
  ) => Labeller;
} = {
  tripleBarrier,
};

export function startLabeller(settings: LabelSettings, inputs: LabelInputs): Labeller {
  return LABEL_TYPES[settings.type](settings, inputs);
}
