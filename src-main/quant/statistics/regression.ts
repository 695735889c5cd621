import { quantileSorted } from 'd3-array';
import type { Metrics, Residuals } from '#shared/results/scores';
import { mean } from './mean';

const SAMPLE_ROWS = 400;
const BINS = 40;
/** The share of residuals beyond each end of the histogram, so that one outlier does not flatten it. */
const TAIL = 0.005;

export function squaredErrorsOf(truth: Float64Array, predicted: Float64Array): Float64Array {
  return truth.map((label, row) => (label - predicted[row]) ** 2);
}

export function absoluteErrorsOf(truth: Float64Array, predicted: Float64Array): Float64Array {
  return truth.map((label, row) => Math.abs(label - predicted[row]));
}

export function numberMetrics(truth: Float64Array, predicted: Float64Array): Metrics {
  const mse = mean(squaredErrorsOf(truth, predicted));
  const centre = mean(truth);
  const varies = truth.some((label) => label !== truth[0]);
  const variance = mean(truth.map((label) => (label - centre) ** 2));
  return { mse, mae: mean(absoluteErrorsOf(truth, predicted)), r2: varies ? 1 - mse / variance : null };
}

export function residualsOf(time: Float64Array, truth: Float64Array, predicted: Float64Array): Residuals {
  const sample = [];
  const stride = Math.ceil(truth.length / SAMPLE_ROWS);
  for (let row = 0; row < truth.length; row += stride)
    sample.push({ time: time[row], label: truth[row], prediction: predicted[row] });

  const residuals = truth.map((label, row) => label - predicted[row]).sort();
  const [low = 0, high = 0] = [TAIL, 1 - TAIL].map((share) => quantileSorted(residuals as never, share));
  const bins = high > low ? BINS : 1;
  const width = (high - low) / bins;
  const histogram = Array.from({ length: bins }, (_, bin) => ({
    from: low + bin * width,
    to: low + (bin + 1) * width,
    rows: 0,
  }));
  for (const residual of residuals)
    histogram[Math.max(0, Math.min(bins - 1, Math.floor((residual - low) / width) || 0))].rows++;
  return { sample, histogram };
}
