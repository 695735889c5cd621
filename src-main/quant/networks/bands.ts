import type { FeatureColumns } from '../models/learner';
import type { Model } from '../models/models';
import { mixtureMoments, mixtureOf, mixtureQuantile } from './mixture';
import { lastLayer } from './network';

/** The chance of a label under the band, and of one over it. */
const TAIL = 0.05;

/** For each row, in the label's unit: the predicted deviation, and the 5% and 95% quantiles. */
export interface Bands {
  deviation: Float64Array;
  low: Float64Array;
  high: Float64Array;
}

/** The spread about what `predict` gives, from a model that predicts a whole distribution. */
export function predictBands(model: Model, features: FeatureColumns): Bands | undefined {
  if (model.type !== 'mixtureDensity') return undefined;
  const { targetMean, targetSpread } = model;
  const scores = lastLayer(model, { features });
  const rows = features[0].length;
  const width = scores.length / rows;
  const [deviation, low, high] = [0, 0, 0].map(() => new Float64Array(rows));
  for (let row = 0; row < rows; row++) {
    const mixture = mixtureOf(scores.subarray(row * width, (row + 1) * width));
    deviation[row] = targetSpread * mixtureMoments(mixture).deviation;
    low[row] = targetMean + targetSpread * mixtureQuantile(mixture, TAIL);
    high[row] = targetMean + targetSpread * mixtureQuantile(mixture, 1 - TAIL);
  }
  return { deviation, low, high };
}
