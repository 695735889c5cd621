import { range } from 'd3-array';
import pLimit from 'p-limit';
import { rowRange } from '#quant/row-numbers';
import { type Predictions, evaluate, scoringOf, takePredictions } from '#quant/statistics/evaluate';
import { mean } from '#quant/statistics/mean';
import type { Job } from '#shared/job';
import type { ModelResult, WindowAccount } from '#shared/results/models';
import type { Metrics } from '#shared/results/scores';
import { thinCurve } from '#shared/thin-curve';
import type { LoadedStudy } from '../load-study';
import { backendStage } from '../networks/backend-stage';
import type { Stage } from '../stage-cache';
import { type FoldExplanation, explainFit, meanExplanation } from '../training/explanation';
import { type HeldOut, predictPart } from '../training/held-out';
import { type LossRises, lossRises, permutationImportance } from '../training/permutation';
import { trainingInputs } from '../training/prepare-rows';
import { pooled, pooledGates } from '../training/score-parts';
import { datasetStage } from './dataset-stage';
import { type FoldFit, fitStage } from './fit-stage';
import { foldStage } from './fold-stage';
import { type EventWindows, windowsStage } from './windows-stage';

const MOST_CURVE_POINTS = 10_000;

export interface ScoredModel {
  /** Of each fold's validation rows. */
  held: HeldOut[];
  result: ModelResult;
}

/** A job for each fold, whose progress adds up to one. */
function foldJobs(job: Job, folds: number): Job[] {
  const done = new Float64Array(folds);
  return range(folds).map((fold) => ({
    signal: job.signal,
    report(progress) {
      if (progress.stage === 'models') done[fold] = progress.fraction;
      job.report({ ...progress, stage: 'models', fraction: mean(done) });
    },
  }));
}

/** Path k takes each row's k-th prediction (López de Prado 2018, section 12.4). */
function pathMetrics(all: Predictions, rows: number): Metrics[] {
  const paths = all.row.length / rows;
  return range(paths).map((path) => {
    const { truth, outputs } = takePredictions(
      all,
      rowRange(0, rows).map((row) => row * paths + path),
    );
    return scoringOf(all.classes.length).metrics(truth, outputs);
  });
}

function accountOf({ steps, channels, features, values, previous }: EventWindows): WindowAccount {
  return { steps, channels, features, heldBytes: values.byteLength + previous.byteLength };
}

interface AssessedFold extends Pick<FoldFit, 'account' | 'curve'> {
  held: HeldOut;
  rises: LossRises;
  explained: FoldExplanation;
}

async function assessFold(loaded: LoadedStudy, name: string, fold: number, job: Job): Promise<AssessedFold> {
  const fit = await fitStage(loaded, name, fold).get(job);
  const held = await predictPart(loaded, name, fit, fold, 'validation', job);
  const rises = await lossRises(loaded, name, fit, held, job);
  const { classes } = (await foldStage(loaded).get(job)).summary;
  const explained = explainFit(await datasetStage(loaded).get(job), classes, fit);
  return { held, rises, explained, account: fit.account, curve: fit.curve };
}

export function modelStage(loaded: LoadedStudy, name: string): Stage<ScoredModel> {
  const { services, study } = loaded;
  const settings = study.models[name];
  return backendStage(services, settings, {
    name: `model ${name}`,
    inputs: [...trainingInputs(loaded), settings],
    alwaysStore: true,
    async compute(job) {
      const {
        scored,
        summary: { classes },
      } = await foldStage(loaded).get(job);
      const dataset = await datasetStage(loaded).get(job);
      const poolOf = (parts: HeldOut[]): Predictions => pooled(dataset, study.labels.type, classes, parts);
      // A few at a time, since scoring a fold copies its rows, even where its fit is in the cache.
      const inTurn = pLimit(services.resources.threads);
      const folds = await Promise.all(
        foldJobs(job, scored).map((own, fold) => inTurn(assessFold, loaded, name, fold, own)),
      );
      const held = folds.map((fold) => fold.held);
      const all = poolOf(held);
      const evaluation = evaluate(all);
      const windows = await windowsStage(loaded, name)?.get(job);
      const { metrics } = scoringOf(classes.length);
      const result = {
        type: settings.type,
        ...(windows && { window: accountOf(windows) }),
        ...evaluation,
        curve: thinCurve(
          folds.flatMap(({ curve }) => curve),
          MOST_CURVE_POINTS,
        ),
        folds: folds.map(({ held: part, account }, fold) => {
          const { truth, outputs, baseline, trusted } = poolOf([part]);
          const scores =
            scored > 1
              ? { metrics: metrics(truth, outputs), baseline: metrics(truth, baseline) }
              : evaluation;
          return {
            fold,
            rows: truth.length,
            metrics: scores.metrics,
            baseline: scores.baseline,
            coverage: mean(trusted),
            ...account,
          };
        }),
        ...(study.validation.type === 'combinatorial' && { paths: pathMetrics(all, evaluation.rows) }),
        gates: pooledGates(held),
        importance: {
          permutation: permutationImportance(
            dataset,
            folds.map(({ rises }) => rises),
          ),
          ...meanExplanation(folds.map(({ explained }) => explained)),
        },
      };
      return { held, result };
    },
  });
}
