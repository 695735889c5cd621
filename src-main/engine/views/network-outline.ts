import { layersOf, mostScores, outputShapeOf, weightCount } from '#quant/networks/architecture';
import { windowSize } from '#quant/sequences/sequence-rows';
import { unlockedRows } from '#quant/validation/folds';
import type { Job } from '#shared/job';
import type { NetworkOutline } from '#shared/results/models';
import { isNetwork } from '#shared/schema/networks';
import { sequenceOf } from '#shared/sequence-layout';
import type { LoadedStudy } from '#study/load-study';
import { datasetStage } from '#study/stages/dataset-stage';
import { classesAmong } from '#study/stages/fold-stage';
import { windowsStage } from '#study/stages/windows-stage';

/** Null for a model that is no network. Preprocessing may leave a fold fewer features than this counts. */
export async function networkOutline(
  loaded: LoadedStudy,
  name: string,
  job: Job,
): Promise<NetworkOutline | null> {
  const { models, validation } = loaded.study;
  const settings = models[name];
  if (!isNetwork(settings)) return null;
  const window = windowsStage(loaded, name)?.plan.layout;
  const dataset = await datasetStage(loaded).get(job);
  const classes = classesAmong(dataset, unlockedRows(validation, dataset.labels)).length;
  const input = window
    ? { steps: window.steps, width: windowSize(window) / window.steps }
    : { steps: 1, width: dataset.features.length };
  return {
    input,
    channels: window?.channels,
    formulas: sequenceOf(settings)?.formulas,
    layers: layersOf(settings, input, mostScores(settings, classes)).map((layer) => ({
      kind: layer.kind,
      ...outputShapeOf(layer),
      weights: weightCount([layer]),
    })),
  };
}
