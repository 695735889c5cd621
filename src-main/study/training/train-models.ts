import { evaluate } from '#quant/statistics/evaluate';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import type { ModelsSummary } from '#shared/results/models';
import { countLooks, recordLook } from '#workspace/test-looks';
import type { LoadedStudy } from '../load-study';
import { datasetStage } from '../stages/dataset-stage';
import { fitStage } from '../stages/fit-stage';
import { foldStage } from '../stages/fold-stage';
import { modelStage } from '../stages/model-stage';
import { checkModels } from './check-models';
import { type HeldOut, predictPart } from './held-out';
import { pooled } from './score-parts';

export interface Training {
  summary: ModelsSummary;
  /** For each model, what it made of each part that was held out. */
  predictions: Record<string, HeldOut[]>;
}

/** Trains and scores every model. Only a `final` run touches the test part, and it is recorded before it is shown. */
export function trainModels(loaded: LoadedStudy, final: boolean, job: Job): Promise<Training> {
  return loaded.services.jobs.asOne(job, (own) => trainSideBySide(loaded, final, own));
}

async function trainSideBySide(loaded: LoadedStudy, final: boolean, job: Job): Promise<Training> {
  const { services, study, report } = loaded;
  const { folds, summary } = await foldStage(loaded).get(job);
  checkModels(study);
  const last = folds.length - 1;
  if (final && folds[last].rows.test.length === 0) {
    throw new InputError(
      'The study has no test part to score. Give validation.test a share above 0.',
      'validation.test',
    );
  }
  const dataset = await datasetStage(loaded).get(job);
  const names = Object.keys(study.models);
  const trained = await Promise.all(
    names.map(async (name) => {
      const scored = await modelStage(loaded, name).get(job);
      if (!final) return scored;
      const test = await predictPart(
        loaded,
        name,
        await fitStage(loaded, name, last).get(job),
        last,
        'test',
        job,
      );
      const evaluation = evaluate(pooled(dataset, study.labels.type, summary.classes, [test]));
      return {
        held: [...scored.held, test],
        result: { ...scored.result, test: { ...evaluation, gates: test.gates } },
      };
    }),
  );

  const files = report.files.map(({ hash }) => hash);
  if (final) await recordLook(services.workspace, files, study);
  return {
    predictions: Object.fromEntries(names.map((name, at) => [name, trained[at].held])),
    summary: {
      ...summary,
      models: Object.fromEntries(names.map((name, at) => [name, trained[at].result])),
      testLooks: await countLooks(services.workspace, files),
    },
  };
}

export async function isTrained(loaded: LoadedStudy): Promise<boolean> {
  const models = await Promise.all(
    Object.keys(loaded.study.models).map((name) => modelStage(loaded, name).peek()),
  );
  return models.every((model) => model !== undefined);
}
