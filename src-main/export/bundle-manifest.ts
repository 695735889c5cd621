import { version } from '../../package.json';
import { takeRows } from '#quant/take';
import type { ManualCounts } from '#shared/results/events';
import type { ModelResult } from '#shared/results/models';
import { isNetwork } from '#shared/schema/networks';
import { isoTime } from '#shared/time';
import type { LoadedStudy } from '#study/load-study';
import type { Dataset } from '#study/stages/dataset-stage';
import type { FoldFit } from '#study/stages/fit-stage';
import type { FoldResult } from '#study/stages/fold-stage';
import { windowsStage } from '#study/stages/windows-stage';
import { windowsManifest } from './bundled-windows';
import { mixturePorts, modelInput } from './networks/network-graph';

const BUNDLE_FORMAT = 1;
/** A network also has these, for TensorFlow.js. */
export const TFJS_FILES = { model: 'model.json', weights: 'tfjs-weights.bin' };

/** A model with all that it was fitted on. */
export interface Bundled extends FoldResult {
  name: string;
  dataset: Dataset;
  fit: FoldFit;
  result: ModelResult;
}

export function manifestOf(
  loaded: LoadedStudy,
  { name, dataset, summary, fit, result }: Bundled,
  manual: ManualCounts,
): object {
  const { fittedOn, targetWindow, account } = fit;
  const { time, knownTime } = takeRows(dataset.labels, fittedOn);
  const { type, window, curve, folds, importance, ...validation } = result;
  const plan = windowsStage(loaded, name)?.plan;
  const isSplit = loaded.study.validation.type === 'split';
  const { model } = fit;
  const usual = summary.task === 'regression' ? ['prediction'] : ['label', 'probabilities'];
  const ends = {
    input: modelInput(model, dataset.features.length).name,
    outputs: model.type === 'mixtureDensity' ? mixturePorts(model).map((port) => port.name) : usual,
  };
  return {
    format: BUNDLE_FORMAT,
    version,
    model: {
      name,
      type,
      tuned: account.tuning?.trials[account.tuning.best].values,
      backend: account.backend,
    },
    simulated: loaded.simulated,
    manualLabels: { changed: manual.changed, added: manual.added, excluded: manual.excluded },
    task: summary.task,
    features: dataset.summary.columns,
    classes: summary.classes,
    targetWindow,
    fittedFeatures: dataset.summary.fits.map(({ search, ...fitted }) => fitted),
    warmUpBars: dataset.warmUp,
    ...(plan && windowsManifest(plan, dataset.warmUp)),
    onnx: ends,
    tfjs: isNetwork(model) ? { file: TFJS_FILES.model, ...ends } : undefined,
    training: {
      fittedOn: isSplit ? 'the training part of the split' : 'all rows before the test part',
      rows: fittedOn.length,
      from: isoTime(time[0]),
      to: isoTime(time[time.length - 1]),
      labelsKnownBy: isoTime(knownTime.reduce((latest, known) => Math.max(latest, known))),
    },
    validation,
  };
}
