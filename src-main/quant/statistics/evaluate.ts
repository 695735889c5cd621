import type { Evaluation, GainName, Gains, Metrics, Scores } from '#shared/results/scores';
import type { Bands } from '../networks/bands';
import { rowRange } from '../row-numbers';
import { take, takeRows, takeWide } from '../take';
import type { LabelSpans } from '../validation/purge';
import { bandScore } from './band';
import { classDetails } from './class-details';
import { classMetrics, confusionOf, hitsOf, logLossesOf } from './classification';
import { directionTerms, expectedLabels } from './direction';
import { mean } from './mean';
import { metricIntervals, within } from './metric-intervals';
import { LEAST_FREEDOM, degreesOfFreedom, meanInterval } from './overlap-interval';
import { absoluteErrorsOf, numberMetrics, residualsOf, squaredErrorsOf } from './regression';
import { verdictOn } from './verdict';

/** A model's outputs for at least one row that it never saw, in time order. A row comes once for each fold that held it out. */
export interface Predictions extends LabelSpans {
  /** The label values, ascending; none for regression. */
  classes: number[];
  /** Each row's number in the data set. */
  row: Uint32Array;
  /** An index into `classes`, or the label itself. */
  truth: Float64Array;
  /** A row at a time: the probability of each class, or one number. */
  outputs: Float64Array;
  /** The same, from the baseline. */
  baseline: Float64Array;
  band?: Bands;
  /** The price move that a higher label stands for, or null if the labels stand for none. */
  move: Float64Array | null;
  trusted: Uint8Array;
  /** Whether the folds train on one another's held-out rows. */
  isCrossed: boolean;
}

type PerRow = (truth: Float64Array, outputs: Float64Array) => Float64Array;

interface Scoring {
  metrics(truth: Float64Array, outputs: Float64Array): Metrics;
  /** What models are fitted to lower. */
  losses: PerRow;
  costs: Partial<Record<GainName, PerRow>>;
}

const missesOf: PerRow = (truth, outputs) => hitsOf(truth, outputs).map((hit) => 1 - hit);

export function scoringOf(classCount: number): Scoring {
  return classCount > 0
    ? { metrics: classMetrics, losses: logLossesOf, costs: { accuracy: missesOf, logLoss: logLossesOf } }
    : {
        metrics: numberMetrics,
        losses: squaredErrorsOf,
        costs: { mse: squaredErrorsOf, mae: absoluteErrorsOf },
      };
}

export function takePredictions(predictions: Predictions, places: Uint32Array): Predictions {
  const { row, time, knownTime, truth, outputs, baseline, band, move, trusted } = predictions;
  const width = outputs.length / truth.length;
  return {
    ...predictions,
    row: take(row, places),
    time: take(time, places),
    knownTime: take(knownTime, places),
    truth: take(truth, places),
    outputs: takeWide(outputs, width, places),
    baseline: takeWide(baseline, width, places),
    band: band && takeRows(band, places),
    move: move && take(move, places),
    trusted: take(trusted, places),
  };
}

/** A chance pattern that two folds share is counted in both, which can double the variance of a gain that is all luck. */
const inflationOf = ({ isCrossed }: Predictions): number => (isCrossed ? 2 : 1);

/** Whether it does no better than to give every class the same chance. */
function isLikeChance(predictions: Predictions, freedom: number): boolean {
  const { classes, truth, outputs } = predictions;
  if (classes.length === 0) return false;
  return [
    hitsOf(truth, outputs).map((hit) => hit - 1 / classes.length),
    logLossesOf(truth, outputs).map((loss) => Math.log(classes.length) - loss),
  ].every((saved) => meanInterval(saved, freedom, inflationOf(predictions)).low <= 0);
}

function gainsOf(predictions: Predictions, freedom: number): Gains {
  const { classes, truth, outputs, baseline, move } = predictions;
  const inflation = inflationOf(predictions);
  const gains: Gains = {};
  for (const [name, costsOf] of Object.entries(scoringOf(classes.length).costs) as [GainName, PerRow][]) {
    const costs = costsOf(truth, outputs);
    const baseCosts = costsOf(truth, baseline);
    // Errors in the label's unit mean little alone, so their gains are shares of the baseline's.
    const unit = classes.length > 0 ? 1 : mean(baseCosts) || 1;
    const saved = baseCosts.map((cost, row) => (cost - costs[row]) / unit);
    const gain = meanInterval(saved, freedom, inflation);
    gains[name] = name === 'accuracy' ? within(gain, [-1, 1]) : gain;
  }
  if (!move) return gains;
  const lean = classes.length > 0 ? expectedLabels(classes, outputs) : outputs;
  return {
    ...gains,
    direction: within(meanInterval(directionTerms(lean, move), freedom, inflation), [-1, 1]),
  };
}

function scoresOf(predictions: Predictions): Scores {
  const { classes, row, truth, outputs, baseline, band } = predictions;
  const scoring = scoringOf(classes.length);
  const width = outputs.length / truth.length;
  // Further predictions of a row are no further evidence.
  const firsts = rowRange(0, row.length).filter((place) => row[place] !== row[place - 1]);
  const freedom = degreesOfFreedom({
    time: take(predictions.time, firsts),
    knownTime: take(predictions.knownTime, firsts),
  });
  const metrics = scoring.metrics(truth, outputs);
  const gains = freedom < LEAST_FREEDOM ? null : gainsOf(predictions, freedom);
  return {
    rows: firsts.length,
    metrics,
    intervals: metricIntervals(metrics, truth.length, freedom, (from, to) =>
      scoring.metrics(truth.subarray(from, to), outputs.subarray(from * width, to * width)),
    ),
    baseline: scoring.metrics(truth, baseline),
    ...(band && { band: bandScore(band, truth, freedom) }),
    gains,
    ...verdictOn(gains, () => isLikeChance(predictions, freedom)),
  };
}

export function evaluate(predictions: Predictions): Evaluation {
  const { classes, time, truth, outputs, trusted } = predictions;
  const accepted = rowRange(0, truth.length).filter((place) => trusted[place]);
  const coverage = accepted.length / truth.length;
  const scores = {
    ...scoresOf(predictions),
    coverage,
    ...(coverage > 0 && coverage < 1 && { trusted: scoresOf(takePredictions(predictions, accepted)) }),
  };
  if (classes.length === 0)
    return { task: 'regression', ...scores, residuals: residualsOf(time, truth, outputs) };
  const confusion = confusionOf(truth, outputs);
  const perClass = classDetails(classes, truth, outputs, confusion);
  return { task: 'classification', ...scores, classes, confusion, perClass };
}
