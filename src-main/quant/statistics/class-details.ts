import type { ClassDetail } from '#shared/results/scores';
import { areaUnderCurve } from './auc';
import { classRatios, sortedScores } from './classification';

const CURVE_POINTS = 60;
const CALIBRATION_BINS = 10;

/** Lowers the threshold through each distinct probability, and tells `visit` how many of each kind of row reach it. */
function sweep(
  positives: Float64Array,
  negatives: Float64Array,
  visit: (hits: number, falseAlarms: number, probability: number) => void,
): void {
  let positive = positives.length;
  let negative = negatives.length;
  while (positive + negative > 0) {
    const probability = Math.max(
      positive ? positives[positive - 1] : -1,
      negative ? negatives[negative - 1] : -1,
    );
    while (positive > 0 && positives[positive - 1] === probability) positive--;
    while (negative > 0 && negatives[negative - 1] === probability) negative--;
    visit(positives.length - positive, negatives.length - negative, probability);
  }
}

function curveOf(
  positives: Float64Array,
  negatives: Float64Array,
): Pick<ClassDetail, 'curve' | 'averagePrecision'> {
  if (positives.length === 0 || negatives.length === 0) return { curve: [], averagePrecision: null };
  const rows = positives.length + negatives.length;
  const curve: ClassDetail['curve'] = [];
  let averagePrecision = 0;
  let lastHits = 0;
  let due = 0;
  sweep(positives, negatives, (hits, falseAlarms) => {
    const called = hits + falseAlarms;
    averagePrecision += ((hits - lastHits) / positives.length) * (hits / called);
    lastHits = hits;
    if (called < due) return;
    due = Math.min(rows, called + rows / CURVE_POINTS);
    curve.push({
      falseRate: falseAlarms / negatives.length,
      recall: hits / positives.length,
      precision: hits / called,
    });
  });
  return { curve, averagePrecision };
}

/** The bins hold equal counts, since a weak model's probabilities would all fall in one of equal widths. Ties stay together. */
function calibrationOf(positives: Float64Array, negatives: Float64Array): ClassDetail['calibration'] {
  const total = positives.length + negatives.length;
  const bins: ClassDetail['calibration'] = [];
  let before = { hits: 0, rows: 0 };
  let seen = 0;
  let sum = 0;
  sweep(positives, negatives, (hits, falseAlarms, probability) => {
    sum += (hits + falseAlarms - seen) * probability;
    seen = hits + falseAlarms;
    const rows = seen - before.rows;
    if (rows * CALIBRATION_BINS < total && seen < total) return;
    bins.unshift({ probability: sum / rows, share: (hits - before.hits) / rows, rows });
    before = { hits, rows: seen };
    sum = 0;
  });
  return bins;
}

export function classDetails(
  classes: number[],
  truth: Float64Array,
  probabilities: Float64Array,
  confusion: number[][],
): ClassDetail[] {
  return classes.map((label, index) => {
    const { called, ...ratios } = classRatios(confusion, index);
    const scores = sortedScores(index, truth, probabilities);
    return {
      label,
      ...ratios,
      auc: areaUnderCurve(...scores),
      ...curveOf(...scores),
      calibration: calibrationOf(...scores),
    };
  });
}
