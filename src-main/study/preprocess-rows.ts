import type { FeatureColumns } from '#quant/models/learner';
import { transformFeatures, type PreprocessedRows } from '#quant/preprocess/apply-steps';
import { dropConstantColumns, type PreprocessFit } from '#quant/preprocess/fit-steps';
import type { FittedPreprocess, PreprocessRequest } from '#quant/preprocess/fitted';
import { applyStepsTask, fitStepsTask } from './pool/preprocess-tasks';
import { runTeam } from './pool/run-team';
import type { WorkerPool } from './pool/worker-pool';

/** Drops the constant columns, then fits each step on what the steps before it leave. */
export async function fitPreprocess(
  pool: WorkerPool,
  request: PreprocessRequest,
  signal?: AbortSignal,
): Promise<PreprocessFit> {
  const start = dropConstantColumns(request);
  const { steps, targets, weights, classCount, seed } = request;
  if (steps.length === 0) return start;
  return runTeam(
    pool,
    fitStepsTask,
    { ...start, request: { steps, targets, weights, classCount, seed } },
    signal,
  );
}

/** Transforms and judges rows, each by itself. So given one row, the reports name what made that row strange. */
export async function preprocessRows(
  pool: WorkerPool,
  fitted: FittedPreprocess,
  features: FeatureColumns,
  signal?: AbortSignal,
): Promise<PreprocessedRows> {
  if (fitted.steps.some(({ type }) => type !== 'keep'))
    return runTeam(pool, applyStepsTask, { fitted, features }, signal);
  return {
    features: transformFeatures(fitted, features),
    trusted: new Uint8Array(features[0].length).fill(1),
    gates: [],
  };
}
