import { randomLcg } from 'd3-random';
import { shuffler } from 'd3-array';
import type { FeatureColumns } from '#quant/models/learner';
import { type Model, predict } from '#quant/models/models';
import { type Bands, predictBands } from '#quant/networks/bands';
import { transformFeatures } from '#quant/preprocess/apply-steps';
import type { FittedPreprocess } from '#quant/preprocess/fitted';
import { rowRange } from '#quant/row-numbers';
import { type SequenceRows, takeWindows } from '#quant/sequences/sequence-rows';
import { joined, take } from '#quant/take';
import type { Task, TaskContext } from './task';

const ROWS_A_TURN = 2048;

export interface PredictRequest {
  preprocess: FittedPreprocess[];
  model: Model;
  features: FeatureColumns;
  /** The rows' raw windows, for a model that reads them. */
  sequence?: SequenceRows;
}

function preprocessed(preprocess: FittedPreprocess[], features: FeatureColumns): FeatureColumns {
  return preprocess.reduce((columns, fitted) => transformFeatures(fitted, columns), features);
}

function outputsOf(
  { preprocess, model, features, sequence }: PredictRequest,
  context: TaskContext,
): Float64Array {
  const parts = [];
  for (let first = 0; first < features[0].length; first += ROWS_A_TURN) {
    context.throwIfCancelled();
    const part = features.map((values) => values.subarray(first, first + ROWS_A_TURN));
    parts.push(
      sequence
        ? predict(model, [], takeWindows(sequence, rowRange(first, first + part[0].length)))
        : predict(model, preprocessed(preprocess, part)),
    );
  }
  return joined(parts);
}

export const predictTask: Task<PredictRequest, Float64Array> = { name: 'predict', run: outputsOf };

export const bandsTask: Task<PredictRequest, Bands | undefined> = {
  name: 'bands',
  run: ({ preprocess, model, features }) => predictBands(model, preprocessed(preprocess, features)),
};

/** The outputs once for each group of columns, with that group's rows shuffled. Of windows, a group is one feature. */
export const shuffledTask: Task<PredictRequest & { groups: number[][]; seed: number }, Float64Array[]> = {
  name: 'shuffled',
  run({ groups, seed, ...request }, context) {
    const shuffle = shuffler(randomLcg(seed));
    return groups.map((columns) => {
      const order = shuffle(rowRange(0, request.features[0].length));
      const { sequence } = request;
      if (sequence) {
        const swapped = { feature: columns[0], ends: takeWindows(sequence, order).ends };
        return outputsOf({ ...request, sequence: { ...sequence, swapped } }, context);
      }
      const features = [...request.features];
      for (const column of columns) features[column] = take(features[column], order);
      return outputsOf({ ...request, features }, context);
    });
  },
};
