import type { Evaluation, Interval } from '#shared/results/models';
import type { LabelSpans } from '../validation/purge';
import { scoreClasses, type Scores } from './classification';
import { directionTerms } from './direction';
import { degreesOfFreedom, meanInterval } from './overlap-interval';
import { verdictOn } from './verdict';

const LEAST_FREEDOM = 2;

/** A model's predictions for at least one row that it never saw, in time order. */
export interface Predictions extends LabelSpans {
  /** The label values, ascending. */
  classes: number[];
  /** Each class's share of the training rows, which may be 0. */
  trainShares: number[];
  /** Each row's class, as an index into `classes`. */
  truth: Uint8Array;
  /** Rows × classes. */
  probabilities: Float64Array;
  /** Each label's signed price move: a return, where prices are positive. */
  move: Float64Array;
}

function clamped({ estimate, low, high }: Interval): Interval {
  return { estimate, low: Math.max(low, -1), high: Math.min(high, 1) };
}

function gainsOver(baseline: Scores, model: Scores, predictions: Predictions): Evaluation['gains'] {
  const freedom = degreesOfFreedom(predictions);
  if (freedom < LEAST_FREEDOM) return null;
  const extraHits = model.hits.map((hit, row) => hit - baseline.hits[row]);
  const savedLosses = model.losses.map((loss, row) => baseline.losses[row] - loss);
  const { classes, probabilities, move } = predictions;
  return {
    accuracy: clamped(meanInterval(extraHits, freedom)),
    logLoss: meanInterval(savedLosses, freedom),
    direction: clamped(meanInterval(directionTerms(classes, probabilities, move), freedom)),
  };
}

export function evaluate(predictions: Predictions): Evaluation {
  const { classes, trainShares, truth, probabilities } = predictions;
  const model = scoreClasses(truth, probabilities, classes.length);
  const shares = probabilities.map((_probability, place) => trainShares[place % classes.length]);
  const baseline = scoreClasses(truth, shares, classes.length);
  const gains = gainsOver(baseline, model, predictions);
  return {
    rows: truth.length,
    metrics: model.metrics,
    baseline: baseline.metrics,
    gains,
    ...verdictOn(gains),
    classes,
    confusion: model.confusion,
  };
}
