import type { LabelledRows } from '#quant/models/learner';
import { transformFeatures } from '#quant/preprocess/apply-steps';
import { type FittedPreprocess, isScaled } from '#quant/preprocess/fitted';
import { mean } from '#quant/statistics/mean';
import { take } from '#quant/take';
import { type Fold, innerFold } from '#quant/validation/folds';
import { InputError } from '#shared/input-error';
import type { Job } from '#shared/job';
import { countText } from '#shared/number-text';
import type { PreprocessStep } from '#shared/schema/preprocess';
import { sequenceOf } from '#shared/sequence-layout';
import type { LoadedStudy } from '../load-study';
import { fitPreprocess } from '../preprocess-rows';
import { withWindows } from '../sequences/with-windows';
import { shiftedStudies } from '../shifted-studies';
import type { Stage } from '../stage-cache';
import { datasetStage } from '../stages/dataset-stage';
import { foldStage } from '../stages/fold-stage';
import { type TracedRows, datasetFittedOn, inTimeOrder, labelledRows, shiftedRows } from './fold-rows';

const LEAST_ROWS = 4;

export interface PrepareRequest {
  fold: number;
  /** Asks for the fold within that fold's training rows. */
  inner?: 'tune' | 'earlyStopping';
  targetWindow?: number;
  needsScaling: boolean;
  /** The model's name. */
  name: string;
}

/** A fold's rows as a learner takes them, and what was learned on the way. */
export interface PreparedRows {
  /** The rows of the data set that everything was fitted on. */
  fittedOn: Uint32Array;
  /** Each is fitted on what the one before gives. The first is the study's own. */
  preprocess: FittedPreprocess[];
  classCount: number;
  train: TracedRows;
  validation: TracedRows;
  shiftedRows: number;
}

/** All that a fold's training rows depend on, whatever the model. */
export function trainingInputs(loaded: LoadedStudy): unknown[] {
  const { preprocess, weights, seed } = loaded.study;
  const shifted = shiftedStudies(loaded).map((study) => datasetStage(study).key);
  return [foldStage(loaded).key, shifted, preprocess, weights, seed];
}

function checkLearnable(
  { targets }: LabelledRows,
  { rows }: Fold,
  { inner, targetWindow, name }: PrepareRequest,
): void {
  const path = `models.${name}`;
  if (targets.length >= LEAST_ROWS && targets.some((target) => target !== targets[0])) return;
  const left =
    targets.length < LEAST_ROWS ? `only ${targets.length} training rows` : 'training rows of one label only';
  if (targetWindow !== undefined && targets.length < rows.train.length) {
    const message = `A target window of ${countText(targetWindow)} labels leaves ${left}. Shorten it, or add data.`;
    throw new InputError(message, `${path}.targetWindow`);
  }
  if (!inner)
    throw new InputError(`The fold has ${left}. Enlarge its training part, or add data.`, 'validation');
  throw new InputError(
    `${inner === 'tune' ? 'Tuning' : 'Early stopping'} holds back the last quarter of the training rows, which leaves ${left}. Turn it off, or add data.`,
    `${path}.${inner}`,
  );
}

async function withSteps(
  { services, study }: LoadedStudy,
  rows: PreparedRows,
  steps: PreprocessStep[],
  names: string[],
  { signal }: Job,
): Promise<PreparedRows> {
  const { train, validation, classCount } = rows;
  const { fitted, features, kept } = await fitPreprocess(
    services.pool,
    { steps, names, ...train, classCount, seed: study.seed },
    signal,
  );
  const weights = take(train.weights, kept);
  const meanWeight = kept.length < train.weights.length ? mean(weights) : 1;
  return {
    ...rows,
    preprocess: [...rows.preprocess, fitted],
    train: {
      features,
      origins: take(train.origins, kept),
      targets: take(train.targets, kept),
      weights: weights.map((weight) => weight / meanWeight),
    },
    validation: { ...validation, features: transformFeatures(fitted, validation.features) },
  };
}

/** Shared by all the models of a fold. */
function preparedStage(loaded: LoadedStudy, request: PrepareRequest): Stage<PreparedRows> {
  const { services, study } = loaded;
  const { inner, targetWindow } = request;
  return services.cache.stage({
    name: inner ? 'inner rows' : 'fold rows',
    inputs: [...trainingInputs(loaded), request.fold, targetWindow],
    // Without steps to fit, these are only a copy of the data set.
    neverStore: study.preprocess.length === 0,
    async compute(job) {
      const { folds, summary } = await foldStage(loaded).get(job);
      const outer = folds[request.fold];
      const fold = inner ? innerFold(outer, (await datasetStage(loaded).get(job)).labels) : outer;
      const fittedOn = fold.rows.train;
      const targeting = { classes: summary.classes, targetWindow };
      const dataset = await datasetFittedOn(loaded, fittedOn, job);
      const own = await labelledRows(loaded, dataset, fittedOn, targeting, job);
      checkLearnable(own, fold, request);
      const train = inTimeOrder([own, ...(await shiftedRows(loaded, dataset, fold, targeting, job))]);
      const rows = {
        fittedOn,
        preprocess: [],
        classCount: summary.classes.length,
        train,
        validation: await labelledRows(loaded, dataset, fold.rows.validation, targeting, job),
        shiftedRows: train.targets.length - own.targets.length,
      };
      if (study.preprocess.length > 0) job.report({ stage: 'models', doing: 'Preprocessing', fraction: 0 });
      return withSteps(loaded, rows, study.preprocess, dataset.summary.columns, job);
    },
  });
}

/** A learner that needs scaling gets it, unless the study's own steps give it. Windows have a scaling of their own. */
export async function prepareRows(
  loaded: LoadedStudy,
  request: PrepareRequest,
  job: Job,
): Promise<PreparedRows> {
  const rows = await preparedStage(loaded, request).get(job);
  if (sequenceOf(loaded.study.models[request.name])) return withWindows(loaded, request.name, rows, job);
  if (!request.needsScaling || isScaled(loaded.study.preprocess)) return rows;
  return withSteps(loaded, rows, [{ type: 'standard' }], rows.preprocess[0].names, job);
}
