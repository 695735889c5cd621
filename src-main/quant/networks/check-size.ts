import { sum } from 'd3-array';
import { InputError } from '#shared/input-error';
import { countText } from '#shared/number-text';
import type { NetworkSettings } from '#shared/schema/networks';
import type { TrainingRows } from '../models/training-table';
import { type Layer, layersOf, mostScores, outputShapeOf, weightCount } from './architecture';
import { inputShapeOf } from './inputs';

const MOST_WEIGHTS = 5_000_000;
/** What one message between processes, and the WebAssembly backend's heap, can safely hold. */
const MOST_BYTES = 2 ** 31;
/** With its gradient, Adam's two means, the best so far, the backend's copies and the fitted model. */
const BYTES_A_WEIGHT = 64;
/** As sent, as received, and laid out by row. */
const COPIES_OF_ROWS = 3;

/** The values that a layer keeps for one row until the gradients are found. */
function keptValues(layer: Layer): number {
  const { steps, width } = layer;
  if (layer.kind === 'lstm') return steps * (width + 32 * layer.units);
  return (
    steps * (width * (layer.kind === 'convolution' ? 4 * layer.kernel : 1) + 4 * outputShapeOf(layer).width)
  );
}

/** Refuses a network that is too large, before any work is done. */
export function checkSize(
  settings: NetworkSettings,
  { classCount, train, validation }: TrainingRows,
  budget: number,
): void {
  const layers = layersOf(settings, inputShapeOf(train), mostScores(settings, classCount));
  const weights = weightCount(layers);
  if (weights > MOST_WEIGHTS) {
    const message = `This network has ${countText(weights)} weights, and the limit is ${countText(MOST_WEIGHTS)}. Use fewer or narrower layers.`;
    throw new InputError(message, 'models');
  }
  // Both parts' windows are cut from the same bars.
  const cells = train.sequence
    ? train.sequence.values.length + train.sequence.previous.length
    : sum([train, validation], ({ features, targets }) => features.length * targets.length);
  const rowBytes = 4 * cells;
  const batchRows = Math.min(settings.batchSize, train.targets.length);
  const networkBytes = BYTES_A_WEIGHT * weights + 2 * 4 * batchRows * sum(layers, keptValues);
  const isOverLimit = Math.max(rowBytes, networkBytes) > MOST_BYTES;
  if (!isOverLimit && COPIES_OF_ROWS * rowBytes + networkBytes <= budget) return;
  const need = isOverLimit
    ? 'more than 2 GB, the most that one network can use'
    : 'more memory than is allowed';
  const remedy =
    networkBytes > rowBytes ? 'Use a smaller batchSize or narrower layers' : 'Use fewer features or events';
  throw new InputError(
    `Training this network needs ${need}. ${remedy}${isOverLimit ? '' : ', or raise --memory'}.`,
    'models',
  );
}
