import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { version } from '../../package.json';
import { takeRows } from '#quant/take';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { ManualCounts } from '#shared/results/events';
import type { ModelResult } from '#shared/results/models';
import type { Written } from '#shared/results/workstation';
import { isNetwork } from '#shared/schema/networks';
import { isoTime } from '#shared/time';
import type { LoadedStudy } from '#study/load-study';
import { countEdits, reviewEdits } from '#study/manual/review-edits';
import { predictTask } from '#study/pool/predict-tasks';
import { windowsOfRows } from '#study/sequences/row-windows';
import type { Dataset } from '#study/stages/dataset-stage';
import { type FoldFit, fitStage } from '#study/stages/fit-stage';
import { type FoldResult, foldStage } from '#study/stages/fold-stage';
import { modelStage } from '#study/stages/model-stage';
import { windowsStage } from '#study/stages/windows-stage';
import { movedStudy } from '#study/study-file';
import { checkModelName } from '#study/training/check-models';
import { datasetFittedOn, featuresOf } from '#study/training/fold-rows';
import { writeJson } from '#workspace/write-atomically';
import { nestedWindows, windowsManifest } from './bundled-windows';
import { mixturePorts, modelInput } from './networks/network-graph';
import { tfjsModel } from './networks/tfjs-model';
import { protectSources } from './protect-sources';
import { writeTogether } from './write-together';

const BUNDLE_FORMAT = 1;
const FILES = {
  model: 'model.onnx',
  manifest: 'manifest.json',
  study: 'study.json',
  selfTest: 'self-test.json',
};
/** A network also has these, for TensorFlow.js. */
const TFJS_FILES = { model: 'model.json', weights: 'tfjs-weights.bin' };
/** A network works in float32 throughout, and each runtime adds in its own order. */
const SELF_TEST = { rows: 32, tolerance: 1e-5, networkTolerance: 1e-4 };

/** A model with all that it was fitted on. */
interface Bundled extends FoldResult {
  name: string;
  dataset: Dataset;
  fit: FoldFit;
  result: ModelResult;
}

function manifestOf(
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

/** Some validation rows, and the outputs that any runtime must give for them. */
async function selfTestOf(
  loaded: LoadedStudy,
  { name, dataset, summary, folds, fit }: Bundled,
  job: Job,
): Promise<object> {
  const { validation } = folds[0].rows;
  const stride = Math.ceil(validation.length / SELF_TEST.rows);
  const rows = validation.filter((_, place) => place % stride === 0);
  const features = featuresOf(dataset, rows);
  const sequence = await windowsOfRows(loaded, name, rows, job);
  const outputs = await loaded.services.pool.run(
    predictTask,
    { preprocess: fit.preprocess, model: fit.model, features, sequence },
    job,
  );
  const { length } = summary.classes;
  const size = length > 0 ? 1 : Math.max(...outputs.map(Math.abs));
  return {
    tolerance: (isNetwork(fit.model) ? SELF_TEST.networkTolerance : SELF_TEST.tolerance) * size,
    bars: Array.from(rows, (row) => dataset.labels.bar[row]),
    ...(sequence
      ? { sequence: nestedWindows(sequence) }
      : { features: Array.from(rows, (_, row) => features.map((column) => column[row])) }),
    ...(length > 0
      ? {
          probabilities: Array.from(rows, (_, row) => [
            ...outputs.subarray(row * length, (row + 1) * length),
          ]),
        }
      : { prediction: [...outputs] }),
  };
}

/** Most of a bundle's names are common ones, so they are taken for a bundle's only beside one that is not. */
function earlierFiles(out: string): string[] {
  if (!existsSync(join(out, FILES.selfTest))) return [];
  return filesIn(out, existsSync(join(out, TFJS_FILES.weights)));
}

function filesIn(out: string, hasTfjs: boolean): string[] {
  return [...Object.values(FILES), ...(hasTfjs ? Object.values(TFJS_FILES) : [])].map((file) =>
    join(out, file),
  );
}

function refuseToReplaceOthers(files: string[], earlier: string[]): void {
  const taken = files.find((file) => existsSync(file) && !earlier.includes(file));
  if (taken === undefined) return;
  throw new InputError(
    `Exporting would replace ${taken}, which is not part of a bundle. Export to a folder of its own.`,
  );
}

/** Writes the final fold's model (of a split, the very one that was scored), with what is needed to use and check it. */
export async function writeBundle(
  loaded: LoadedStudy,
  name: string,
  out: string,
  job: Job,
): Promise<Written> {
  checkModelName(loaded.study, name);
  const files = filesIn(out, isNetwork(loaded.study.models[name]));
  const earlier = earlierFiles(out);
  await protectSources(loaded.document, [...files, ...earlier]);
  refuseToReplaceOthers(files, earlier);

  const folded = await foldStage(loaded).get(job);
  const { result } = await modelStage(loaded, name).get(job);
  const fit = await fitStage(loaded, name, folded.folds.length - 1).get(job);
  const bundled = { ...folded, name, result, fit, dataset: await datasetFittedOn(loaded, fit.fittedOn, job) };
  const [{ onnxModel }, { preprocessGraph }] = await Promise.all([
    import('./onnx/onnx-model'),
    import('./onnx/preprocess-graph'),
  ]);
  const ends = { featureCount: bundled.dataset.features.length, classes: folded.summary.classes };
  const steps = fit.preprocess.flatMap((fitted) => fitted.steps);
  const onnx = onnxModel(fit.model, {
    ...ends,
    transform: (graph, input) => preprocessGraph(graph, input, { steps }),
  });
  const manual = countEdits(await reviewEdits(loaded, job));
  await writeTogether(out, async (staging) => {
    await writeFile(join(staging, FILES.model), onnx);
    if (isNetwork(fit.model)) {
      const { json, weights } = tfjsModel(fit.model, { ...ends, steps, weightsFile: TFJS_FILES.weights });
      await writeFile(join(staging, TFJS_FILES.model), JSON.stringify(json));
      await writeFile(join(staging, TFJS_FILES.weights), weights);
    }
    await writeJson(join(staging, FILES.manifest), manifestOf(loaded, bundled, manual));
    await writeJson(join(staging, FILES.study), movedStudy(loaded.study, loaded.document.folder, out));
    await writeJson(join(staging, FILES.selfTest), await selfTestOf(loaded, bundled, job));
  });
  // An earlier network's files would otherwise be taken for this model's.
  for (const file of earlier) if (!files.includes(file)) await rm(file, { force: true });
  return { files };
}
