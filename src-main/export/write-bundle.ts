import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { version } from '../../package.json';
import { takeRows } from '#quant/take';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { ManualCounts } from '#shared/results/events';
import type { ModelResult } from '#shared/results/models';
import type { Written } from '#shared/results/workstation';
import { isoTime } from '#shared/time';
import type { LoadedStudy } from '#study/load-study';
import { countEdits, reviewEdits } from '#study/manual/review-edits';
import { predictTask } from '#study/pool/predict-tasks';
import type { Dataset } from '#study/stages/dataset-stage';
import { type FoldFit, fitStage } from '#study/stages/fit-stage';
import { type FoldResult, foldStage } from '#study/stages/fold-stage';
import { modelStage } from '#study/stages/model-stage';
import { movedStudy } from '#study/study-file';
import { checkModelName } from '#study/training/check-models';
import { datasetFittedOn, featuresOf } from '#study/training/fold-rows';
import { writeJson } from '#workspace/write-atomically';
import { protectSources } from './protect-sources';
import { writeTogether } from './write-together';

const BUNDLE_FORMAT = 1;
const FILES = {
  model: 'model.onnx',
  manifest: 'manifest.json',
  study: 'study.json',
  selfTest: 'self-test.json',
};
const SELF_TEST = { rows: 32, tolerance: 1e-5 };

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
  const { type, curve, folds, importance, ...validation } = result;
  const isSplit = loaded.study.validation.type === 'split';
  return {
    format: BUNDLE_FORMAT,
    version,
    model: { name, type, tuned: account.tuning?.trials[account.tuning.best].values },
    simulated: loaded.simulated,
    manualLabels: { changed: manual.changed, added: manual.added, excluded: manual.excluded },
    task: summary.task,
    features: dataset.summary.columns,
    classes: summary.classes,
    targetWindow,
    fittedFeatures: dataset.summary.fits.map(({ search, ...fitted }) => fitted),
    warmUpBars: dataset.warmUp,
    onnx: {
      input: 'features',
      outputs: summary.task === 'regression' ? ['prediction'] : ['label', 'probabilities'],
    },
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
  { services }: LoadedStudy,
  { dataset, summary, folds, fit }: Bundled,
  job: Job,
): Promise<object> {
  const { validation } = folds[0].rows;
  const stride = Math.ceil(validation.length / SELF_TEST.rows);
  const rows = validation.filter((_, place) => place % stride === 0);
  const features = featuresOf(dataset, rows);
  const outputs = await services.pool.run(
    predictTask,
    { preprocess: fit.preprocess, model: fit.model, features },
    job,
  );
  const { length } = summary.classes;
  const size = length > 0 ? 1 : Math.max(...outputs.map(Math.abs));
  return {
    tolerance: SELF_TEST.tolerance * size,
    bars: Array.from(rows, (row) => dataset.labels.bar[row]),
    features: Array.from(rows, (_, row) => features.map((column) => column[row])),
    ...(length > 0
      ? {
          probabilities: Array.from(rows, (_, row) => [
            ...outputs.subarray(row * length, (row + 1) * length),
          ]),
        }
      : { prediction: [...outputs] }),
  };
}

/** `study.json` and `manifest.json` are common names, so only an earlier bundle's are replaced. */
function refuseToReplaceOthers(out: string, files: string[]): void {
  const taken = files.find((file) => existsSync(file));
  if (taken === undefined || existsSync(join(out, FILES.selfTest))) return;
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
  const files = Object.values(FILES).map((file) => join(out, file));
  await protectSources(loaded.document, files);
  refuseToReplaceOthers(out, files);

  const folded = await foldStage(loaded).get(job);
  const { result } = await modelStage(loaded, name).get(job);
  const fit = await fitStage(loaded, name, folded.folds.length - 1).get(job);
  const bundled = { ...folded, name, result, fit, dataset: await datasetFittedOn(loaded, fit.fittedOn, job) };
  const [{ onnxModel }, { preprocessGraph }] = await Promise.all([
    import('./onnx/onnx-model'),
    import('./onnx/preprocess-graph'),
  ]);
  const onnx = onnxModel(fit.model, {
    featureCount: bundled.dataset.features.length,
    classes: folded.summary.classes,
    transform: (graph, input) =>
      preprocessGraph(graph, input, { steps: fit.preprocess.flatMap(({ steps }) => steps) }),
  });
  const manual = countEdits(await reviewEdits(loaded, job));
  await writeTogether(out, async (staging) => {
    await writeFile(join(staging, FILES.model), onnx);
    await writeJson(join(staging, FILES.manifest), manifestOf(loaded, bundled, manual));
    await writeJson(join(staging, FILES.study), movedStudy(loaded.study, loaded.document.folder, out));
    await writeJson(join(staging, FILES.selfTest), await selfTestOf(loaded, bundled, job));
  });
  return { files };
}
