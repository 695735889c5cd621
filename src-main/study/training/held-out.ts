import type { Bands } from '#quant/networks/bands';
import { takeRows } from '#quant/take';
import { baselineOutputs } from '#quant/validation/baseline';
import { targetScale } from '#quant/validation/target-scale';
import type { Job } from '#shared/job';
import type { GateReport } from '#shared/results/gates';
import type { LoadedStudy } from '../load-study';
import { bandsTask, predictTask } from '../pool/predict-tasks';
import { preprocessRows } from '../preprocess-rows';
import { windowsOfRows } from '../sequences/row-windows';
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
  /** Of a model that predicts a distribution. */
  band?: Bands;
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

/** Gives a learner's band in the label's own unit. A row without a full target window has none. */
function bandMappedBack(
  { labels }: Dataset,
  { targetWindow }: FoldFit,
  rows: Uint32Array,
  band: Bands,
): Bands {
  if (targetWindow === undefined) return band;
  const { centre, deviation } = takeRows(targetScale(labels, targetWindow), rows);
  const quantile = (scores: Float64Array): Float64Array =>
    scores.map((score, place) => centre[place] + score * deviation[place]);
  return {
    deviation: band.deviation.map((score, place) => score * deviation[place]),
    low: quantile(band.low),
    high: quantile(band.high),
  };
}

export async function predictPart(
  loaded: LoadedStudy,
  name: string,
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
  const request = {
    preprocess: scaling,
    model: fit.model,
    features,
    sequence: await windowsOfRows(loaded, name, rows, job),
  };
  const band = fit.model.type === 'mixtureDensity' ? await pool.run(bandsTask, request, job) : undefined;
  const outputs = (role === 'validation' && fit.watched) || (await pool.run(predictTask, request, job));
  const baseline = baselineOutputs(summary.baseline, dataset.labels, train, rows, summary.classes);
  return {
    fold,
    rows,
    outputs: mappingBack(dataset, fit, { rows, baseline })(outputs),
    baseline,
    band: band && bandMappedBack(dataset, fit, rows, band),
    trusted,
    gates,
  };
}
