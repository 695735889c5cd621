import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { Written } from '#shared/results/workstation';
import { isNetwork } from '#shared/schema/networks';
import type { LoadedStudy } from '#study/load-study';
import { countEdits, reviewEdits } from '#study/manual/review-edits';
import { fitStage } from '#study/stages/fit-stage';
import { foldStage } from '#study/stages/fold-stage';
import { modelStage } from '#study/stages/model-stage';
import { movedStudy } from '#study/study-file';
import { checkModelName } from '#study/training/check-models';
import { datasetFittedOn } from '#study/training/fold-rows';
import { writeJson } from '#workspace/write-atomically';
import { tfjsModel } from './networks/tfjs-model';
import { protectSources } from './protect-sources';
import { writeTogether } from './write-together';
import { TFJS_FILES, manifestOf } from './bundle-manifest';
import { selfTestOf } from './bundle-self-test';

const FILES = {
  model: 'model.onnx',
  manifest: 'manifest.json',
  study: 'study.json',
  selfTest: 'self-test.json',
};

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
