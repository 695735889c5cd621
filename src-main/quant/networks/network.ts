import { range } from 'd3-array';
import type { NetworkSettings } from '#shared/schema/networks';
import { scratchArena } from '../kernels/arena';
import type { Predictor, Traits } from '../models/learner';
import { rowRange } from '../row-numbers';
import type { WindowScaling } from '../sequences/sequence-rows';
import { joined } from '../take';
import { type Layer, outputShapeOf } from './architecture';
import { forward, weightMatrices } from './forward';
import { type InputRows, type Inputs, inputsOf } from './inputs';
import { mixtureMoments, mixtureOf } from './mixture';
import { plainOperations } from './plain-operations';

/** The steps of all the rows that are scored at once. So few keep a layer's values in the cache. */
const STEPS_A_BLOCK = 2048;

export interface FittedNetwork {
  type: NetworkSettings['type'];
  layers: Layer[];
  /** Float32 values, in the order of `weightBlocks`. */
  weights: number[];
  /** Of a network that reads windows. */
  scaling?: WindowScaling;
}

export const lastWidth = (layers: Layer[]): number => outputShapeOf(layers[layers.length - 1]).width;

/** What the last layer gives, for some rows at a time. */
export function* lastLayerBlocks(
  layers: Layer[],
  weights: Float32Array,
  inputs: Inputs,
): Generator<Float32Array> {
  const ops = plainOperations(scratchArena());
  const matrices = weightMatrices(ops, layers, weights);
  const [{ steps, width }] = layers;
  const rows = Math.ceil(STEPS_A_BLOCK / steps);
  for (let first = 0; first < inputs.count; first += rows) {
    const values = inputs.cut(rowRange(first, Math.min(inputs.count, first + rows)));
    yield forward(ops, layers, matrices, { values, width }).values;
  }
}

/** What the last layer gives, a row at a time. */
export function lastLayer(
  { layers, weights, scaling }: FittedNetwork,
  { features, sequence }: InputRows,
): Float32Array {
  const inputs = inputsOf({ features, sequence: sequence && { ...sequence, scaling } });
  return joined([new Float32Array(), ...lastLayerBlocks(layers, Float32Array.from(weights), inputs)]);
}

/** The last layer's values as columns of scores. A mixture has one: its mean. */
export function scoreColumns(
  { type, layers }: Omit<FittedNetwork, 'weights'>,
  values: Float32Array,
): Float64Array[] {
  const units = lastWidth(layers);
  const column = (scoreAt: (first: number) => number): Float64Array =>
    new Float64Array(values.length / units).map((_, row) => scoreAt(row * units));
  if (type !== 'mixtureDensity') return range(units).map((k) => column((first) => values[first + k]));
  return [column((first) => mixtureMoments(mixtureOf(values.subarray(first, first + units))).mean)];
}

export function network(tasks: Traits['tasks'], reads: 'features' | 'sequences'): Predictor<FittedNetwork> {
  return {
    tasks,
    needsScaling: reads === 'features',
    takesSequences: reads === 'sequences',
    link: 'logOdds',
    scores: (fitted, features, sequence) => scoreColumns(fitted, lastLayer(fitted, { features, sequence })),
    explain: () => ({}),
  };
}
