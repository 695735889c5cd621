import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { version } from '../../package.json';
import { predict } from '#quant/models/models';
import { didYouMean } from '#shared/did-you-mean';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { Written } from '#shared/results/workstation';
import { isoTime } from '#shared/time';
import { featuresOf } from '#study/fold-rows';
import type { LoadedStudy } from '#study/load-study';
import { type Dataset, datasetStage } from '#study/stages/dataset-stage';
import { type FoldResult, foldStage } from '#study/stages/fold-stage';
import { type TrainedModel, modelStage } from '#study/stages/model-stage';
import { movedStudy } from '#study/study-file';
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

function manifestOf(
  loaded: LoadedStudy,
  name: string,
  dataset: Dataset,
  { classes, fold }: FoldResult,
  { result }: TrainedModel,
): object {
  const { train } = fold.rows;
  const { time, knownTime } = dataset.labels;
  const { type, curve, ...validation } = result;
  return {
    format: BUNDLE_FORMAT,
    version,
    model: { name, type },
    simulated: loaded.simulated,
    features: dataset.summary.columns,
    classes,
    warmUpBars: dataset.warmUp,
    onnx: { input: 'features', outputs: ['label', 'probabilities'] },
    training: {
      fittedOn: 'the training part of the split',
      rows: train.length,
      from: isoTime(time[train[0]]),
      to: isoTime(time[train[train.length - 1]]),
      labelsKnownBy: isoTime(knownTime[train[train.length - 1]]),
    },
    validation,
  };
}

/** Some validation rows, and the probabilities that any runtime must give for them. */
function selfTestOf(dataset: Dataset, { classes, fold }: FoldResult, { model }: TrainedModel): object {
  const stride = Math.ceil(fold.rows.validation.length / SELF_TEST.rows);
  const rows = fold.rows.validation.filter((_, place) => place % stride === 0);
  const features = featuresOf(dataset, rows);
  const probabilities = predict(model, features);
  return {
    tolerance: SELF_TEST.tolerance,
    bars: Array.from(rows, (row) => dataset.labels.bar[row]),
    features: Array.from(rows, (_, row) => features.map((column) => column[row])),
    probabilities: Array.from(rows, (_, row) => [
      ...probabilities.subarray(row * classes.length, (row + 1) * classes.length),
    ]),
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

/** Writes the very model that the validation part scored, with what is needed to use it and to check it. */
export async function writeBundle(
  loaded: LoadedStudy,
  name: string,
  out: string,
  job: Job,
): Promise<Written> {
  const names = Object.keys(loaded.study.models);
  if (!names.includes(name))
    throw new InputError(`The study has no model "${name}". ${didYouMean(name, names)}`, 'models');
  const files = Object.values(FILES).map((file) => join(out, file));
  await protectSources(loaded.document, files);
  refuseToReplaceOthers(out, files);

  const trained = await modelStage(loaded, name).get(job);
  const dataset = await datasetStage(loaded).get(job);
  const folded = await foldStage(loaded).get(job);
  const { onnxModel } = await import('./onnx/onnx-model');
  const onnx = onnxModel(trained.model, { featureCount: dataset.features.length, classes: folded.classes });
  await writeTogether(out, async (staging) => {
    await writeFile(join(staging, FILES.model), onnx);
    await writeJson(join(staging, FILES.manifest), manifestOf(loaded, name, dataset, folded, trained));
    await writeJson(join(staging, FILES.study), movedStudy(loaded.study, loaded.document.folder, out));
    await writeJson(join(staging, FILES.selfTest), selfTestOf(dataset, folded, trained));
  });
  return { files };
}
