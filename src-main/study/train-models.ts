import { predict } from '#quant/models/models';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import { type FoldPart, type ModelsSummary, ROLES } from '#shared/results/models';
import { countLooks, recordLook } from '#workspace/test-looks';
import { featuresOf, scoreRows } from './fold-rows';
import type { LoadedStudy } from './load-study';
import { type Dataset, datasetStage } from './stages/dataset-stage';
import { type FoldResult, foldStage } from './stages/fold-stage';
import { modelStage } from './stages/model-stage';

/** One model's class probabilities for rows that it never saw. */
export interface Predictions {
  model: string;
  rows: Uint32Array;
  probabilities: Float64Array;
}

export interface Training extends FoldResult {
  summary: ModelsSummary;
  predictions: Predictions[];
}

function partsOf({ labels }: Dataset, { fold }: FoldResult): FoldPart[] {
  return ROLES.filter((role) => fold.rows[role].length > 0).map((role) => {
    const rows = fold.rows[role];
    const [from, to] = [labels.time[rows[0]], labels.time[rows[rows.length - 1]]];
    return { fold: 0, role, rows: rows.length, purged: fold.purged[role], from, to };
  });
}

/** Trains and scores every model. Only a `final` run touches the test part, and it is recorded before it is shown. */
export async function trainModels(loaded: LoadedStudy, final: boolean, job: Job): Promise<Training> {
  const { services, study, report } = loaded;
  const folded = await foldStage(loaded).get(job);
  const dataset = await datasetStage(loaded).get(job);
  const { validation, test } = folded.fold.rows;
  if (final && test.length === 0) {
    throw new InputError(
      'The split has no test part to score. Give validation.test a share above 0.',
      'validation.test',
    );
  }
  const names = Object.keys(study.models);
  const trained = await Promise.all(names.map((name) => modelStage(loaded, name).get(job)));

  const files = report.files.map(({ hash }) => hash);
  if (final) await recordLook(services.workspace, files, study);
  const models: ModelsSummary['models'] = {};
  const predictions: Predictions[] = [];
  trained.forEach(({ model, probabilities, result }, at) => {
    const name = names[at];
    models[name] = result;
    predictions.push({ model: name, rows: validation, probabilities });
    if (!final) return;
    const onTest = predict(model, featuresOf(dataset, test));
    models[name] = { ...result, test: scoreRows(dataset, folded, test, onTest) };
    predictions.push({ model: name, rows: test, probabilities: onTest });
  });
  const testLooks = await countLooks(services.workspace, files);
  return {
    ...folded,
    predictions,
    summary: { classes: folded.classes, parts: partsOf(dataset, folded), models, testLooks },
  };
}

export async function isTrained(loaded: LoadedStudy): Promise<boolean> {
  const models = await Promise.all(
    Object.keys(loaded.study.models).map((name) => modelStage(loaded, name).peek()),
  );
  return models.every((model) => model !== undefined);
}
