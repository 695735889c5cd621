import { group, range } from 'd3-array';
import { ascendingOrder, rowRange } from '#quant/row-numbers';
import { scoringOf } from '#quant/statistics/evaluate';
import { mean } from '#quant/statistics/mean';
import { LEAST_FREEDOM, degreesOfFreedom, meanInterval } from '#quant/statistics/overlap-interval';
import { joined, take, takeWide } from '#quant/take';
import type { Job } from '#shared/job';
import type { Importance } from '#shared/results/models';
import type { ModelSettings } from '#shared/schema/models';
import { sequenceOf } from '#shared/sequence-layout';
import type { LoadedStudy } from '../load-study';
import { shuffledTask } from '../pool/predict-tasks';
import { windowsOfRows } from '../sequences/row-windows';
import type { Dataset } from '../stages/dataset-stage';
import type { FoldFit } from '../stages/fit-stage';
import { foldStage } from '../stages/fold-stage';
import { datasetFittedOn, featuresOf } from './fold-rows';
import { type HeldOut, mappingBack } from './held-out';

/** So that importance costs a few times what scoring does, however many rows, formulas and folds there are. */
const DRAWS = { ofAllFormulas: 10_000, most: 2000, least: 500, leastInFold: 100, mostOfRow: 5 };

/** For some of a fold's held-out rows, how much each one's loss rose when each formula was shuffled. */
export interface LossRises {
  rows: Uint32Array;
  formulas: string[];
  byFormula: Float64Array[];
}

/** For a model that reads windows, a column is a feature of every step and channel. */
function columnsByFormula(dataset: Dataset, model: ModelSettings): Map<string, number[]> {
  const ofWindows = sequenceOf(model)?.formulas;
  const formulas = ofWindows ? Object.keys(ofWindows) : dataset.formulas;
  return group(range(formulas.length), (column) => formulas[column]);
}

export async function lossRises(
  loaded: LoadedStudy,
  name: string,
  fit: FoldFit,
  held: HeldOut,
  job: Job,
): Promise<LossRises> {
  const {
    scored,
    summary: { classes },
  } = await foldStage(loaded).get(job);
  const dataset = await datasetFittedOn(loaded, fit.fittedOn, job);
  const byFormula = columnsByFormula(dataset, loaded.study.models[name]);
  const groups = [...byFormula.values()];
  const inAll = Math.min(DRAWS.most, Math.max(DRAWS.least, DRAWS.ofAllFormulas / groups.length));
  const draws = Math.min(
    DRAWS.mostOfRow * held.rows.length,
    Math.max(DRAWS.leastInFold, Math.floor(inAll / scored)),
  );
  const places = rowRange(0, draws).map((draw) => Math.floor((draw * held.rows.length) / draws));
  const rows = take(held.rows, places);

  const { preprocess, model } = fit;
  const sequence = await windowsOfRows(loaded, name, rows, job);
  const request = {
    preprocess,
    model,
    features: featuresOf(dataset, rows),
    sequence,
    groups,
    seed: loaded.study.seed,
  };
  const shuffled = await loaded.services.pool.run(shuffledTask, request, job);
  const mapBack = mappingBack(dataset, fit, { rows, baseline: take(held.baseline, places) });
  const truth = take(dataset.labels.label, rows).map((label) =>
    classes.length > 0 ? classes.indexOf(label) : label,
  );
  const { losses } = scoringOf(classes.length);
  const before = losses(truth, takeWide(held.outputs, Math.max(1, classes.length), places));
  return {
    rows,
    formulas: [...byFormula.keys()],
    byFormula: shuffled.map((outputs) =>
      losses(truth, mapBack(outputs)).map((loss, place) => loss - before[place]),
    ),
  };
}

/** Permutation importance (Breiman 2001), on held-out rows. A formula's columns move together, or each would cover for the rest. */
export function permutationImportance(dataset: Dataset, folds: LossRises[]): Importance['permutation'] {
  const rows = joined(folds.map((fold) => fold.rows));
  const order = ascendingOrder(rows);
  const distinct = Uint32Array.from(new Set(take(rows, order)));
  const { time, knownTime } = dataset.labels;
  const freedom = degreesOfFreedom({ time: take(time, distinct), knownTime: take(knownTime, distinct) });
  return folds[0].formulas
    .map((name, formula) => {
      const rises = take(joined(folds.map(({ byFormula }) => byFormula[formula])), order);
      return {
        name,
        ...(freedom < LEAST_FREEDOM ? { estimate: mean(rises) } : meanInterval(rises, freedom)),
      };
    })
    .sort((one, other) => other.estimate - one.estimate);
}
