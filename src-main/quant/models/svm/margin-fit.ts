import type { SvmSettings } from '#shared/schema/models';
import type { Workshop } from '../learner';
import { BLOCK_ROWS, flatPoint, linearProblem, weightsAt } from '../linear/linear-problem';
import type { LinearScores } from '../linear/linear-scores';
import { minimise } from '../linear/minimise';
import { standardiser } from '../linear/standardiser';
import { RowLoss } from '../row-loss';
import { calibrate } from './calibration';

/** A guess at the rounded hinge's mean second derivative. It affects only how soon the fit ends. */
const CURVATURE = 0.4;
const TOLERANCE = 1e-6;
/** Runs of consecutive rows, so that few labels overlap those that they are held out from. */
const HELD_OUT_RUNS = 3;
/** The share of the rows on each side of a run that is left out with it, as their labels may overlap its own. */
const PURGED_SHARE = 0.05;

/**
 * Returns what minimises half the squared weights plus `cost` times the summed, weighted hinge loss, by L-BFGS.
 * More than two classes are each set against the rest. For classes, the scores returned are log odds.
 */
export function marginFit(
  workshop: Workshop,
  { cost, epsilon }: SvmSettings,
): (onProgress: (fraction: number) => void) => LinearScores {
  const { table } = workshop;
  const { weights, trainRows, trainWeight, classCount } = table;
  const count = table.features.length;
  const loss = new RowLoss(workshop, BLOCK_ROWS, { epsilon });
  const standardise = standardiser(workshop, 'overwrite').run;
  const pose = linearProblem(workshop, loss);

  return (onProgress) => {
    const standardisation = standardise();
    // The penalty is on the weights of the features as they were given.
    const ridges = standardisation.scales.map((scale) => scale ** 2 / (cost * trainWeight));
    const problem = pose(
      ridges,
      loss.scores.map(() => CURVATURE),
    );
    const start = flatPoint(
      loss.scores.map(() => 0),
      count,
    );
    const fits = classCount === 0 ? 1 : HELD_OUT_RUNS + 1;
    const fit = (done: number, from: Float64Array): Float64Array =>
      minimise(
        { ...problem, onIteration: (fraction) => onProgress((done + fraction) / fits) },
        from,
        TOLERANCE,
      );
    if (classCount === 0) return { ...standardisation, ...weightsAt(fit(0, start), count) };

    const margins = loss.scores.map(() => new Float32Array(trainRows));
    const mean = start.slice();
    const purged = Math.floor(PURGED_SHARE * trainRows);
    for (let run = 0; run < HELD_OUT_RUNS; run++) {
      const [begin, end] = [run, run + 1].map((edge) => Math.floor((edge * trainRows) / HELD_OUT_RUNS));
      const from = Math.max(0, begin - purged);
      const leftOut = weights.slice(from, Math.min(trainRows, end + purged));
      weights.fill(0, from, from + leftOut.length);
      // Each starts afresh: a start that had seen these rows would leave a trace of them.
      problem.evaluate(fit(run, start)).point.forEach((value, at) => (mean[at] += value / HELD_OUT_RUNS));
      margins.forEach((column, k) => column.set(loss.scores[k].subarray(begin, end), begin));
      weights.set(leftOut, from);
    }
    const { coefficients, intercepts } = weightsAt(fit(HELD_OUT_RUNS, mean), count);
    const { slope, offsets } = calibrate(table, margins);
    return {
      ...standardisation,
      coefficients: coefficients.map((ofScore) => ofScore.map((value) => slope * value + 0)),
      intercepts: intercepts.map((intercept, k) => slope * intercept + offsets[k]),
    };
  };
}
