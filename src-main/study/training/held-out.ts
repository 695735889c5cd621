import { baselineOutputs } from '#quant/validation/baseline';
import { targetScale } from '#quant/validation/target-scale';
import type { Job } from '#shared/job';
import type { GateReport } from '#shared/results/gates';
import type { LoadedStudy } from '../load-study';
import { predictTask } from '../pool/predict-tasks';
import { preprocessRows } from '../preprocess-rows';
import type { Dataset } from '../stages/dataset-stage';
import type { FoldFit } from '../stages/fit-stage';
import { foldStage } from '../stages/fold-stage';
import { datasetFittedOn, featuresOf } from './fold-rows';

/** What one fold's model makes of rows that it never saw. */
export interface HeldOut {
  fold: number;
  rows: Uint32Array;
  /** A row at a time: the probability of each class, or one number. */
  outputs: Float64Array;
  baseline: Float64Array;
  trusted: Uint8Array;
  gates: GateReport[];
}

/** Gives a learner's outputs in the label's own unit. A row without a full target window gets the baseline's. */
export function mappingBack(
  { labels }: Dataset,
  { targetWindow }: FoldFit,
  { rows, baseline }: Pick<HeldOut, 'rows' | 'baseline'>,
): (outputs: Float64Array) => Float64Array {
  if (targetWindow === undefined) return (outputs) => outputs;
  const { centre, deviation } = targetScale(labels, targetWindow);
  return (outputs) =>
    outputs.map((score, place) => {
      const row = rows[place];
      return Number.isNaN(centre[row]) ? baseline[place] : centre[row] + score * deviation[row];
    });
}

export async function predictPart(
  loaded: LoadedStudy,
  fit: FoldFit,
  fold: number,
  role: 'validation' | 'test',
  job: Job,
): Promise<HeldOut> {
  const { pool } = loaded.services;
  const { folds, summary } = await foldStage(loaded).get(job);
  const { train, [role]: rows } = folds[fold].rows;
  const dataset = await datasetFittedOn(loaded, fit.fittedOn, job);
  const [own, ...scaling] = fit.preprocess;
  const { features, trusted, gates } = await preprocessRows(pool, own, featuresOf(dataset, rows), job.signal);
  const outputs =
    (role === 'validation' && fit.watched) ||
    (await pool.run(predictTask, { preprocess: scaling, model: fit.model, features }, job));
  const baseline = baselineOutputs(summary.baseline, dataset.labels, train, rows, summary.classes);
  return {
    fold,
    rows,
    outputs: mappingBack(dataset, fit, { rows, baseline })(outputs),
    baseline,
    trusted,
    gates,
  };
}
