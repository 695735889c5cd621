import { range } from 'd3-array';
import type { Activation } from '#shared/schema/networks';
import { LSTM_GATES, type Layer, blockOf, outputShapeOf, weightBlocks } from './architecture';

/**
 * All that a network is made of, on matrices with any number of rows. Training, prediction and each export supply
 * these, so a network is written once. Every backend has their gradients, as not all have a convolution's.
 */
export interface Operations<Matrix> {
  constant(values: Float32Array, rows: number, columns: number): Matrix;
  /** input × kernel + bias. */
  affine(input: Matrix, kernel: Matrix, bias?: Matrix): Matrix;
  activate(input: Matrix, activation: Activation): Matrix;
  add(left: Matrix, right: Matrix): Matrix;
  multiply(left: Matrix, right: Matrix): Matrix;
  /** The same values in the same order, in rows of another width. */
  reshape(input: Matrix, width: number): Matrix;
  /** Into equal runs of columns. */
  split(input: Matrix, parts: number): Matrix[];
  /** Side by side. The parts are of one width. */
  join(parts: Matrix[]): Matrix;
  /** Moves each row of `width` values to the right, filling with zeros. */
  delay(input: Matrix, by: number, width: number): Matrix;
  /** The mean of each run of `steps` rows. */
  meanOfSteps(input: Matrix, steps: number, width: number): Matrix;
  /** Only in training. */
  dropout?(input: Matrix, rate: number): Matrix;
}

type LayerOf<Kind> = Extract<Layer, { kind: Kind }>;

function stepsOf<Matrix>(ops: Operations<Matrix>, input: Matrix, steps: number, width: number): Matrix[] {
  return ops.split(ops.reshape(input, steps * width), steps);
}

/** Each step beside those before it that a causal filter reads, the oldest first. */
function taps<Matrix>(ops: Operations<Matrix>, input: Matrix, layer: LayerOf<'convolution'>): Matrix {
  const { steps, width, kernel, dilation } = layer;
  if (kernel === 1) return input;
  const windows = ops.reshape(input, steps * width);
  const earlier = range(kernel - 1, 0, -1).map((tap) =>
    ops.reshape(ops.delay(windows, tap * dilation * width, steps * width), width),
  );
  return ops.join([...earlier, input]);
}

/** Long short-term memory with a forget gate (Gers, Schmidhuber and Cummins 2000). Gives the output of each step. */
function remember<Matrix>(ops: Operations<Matrix>, stimuli: Matrix[], recurrent: Matrix): Matrix[] {
  let state: { cell: Matrix; output: Matrix } | undefined;
  return stimuli.map((stimulus) => {
    const gates = state ? ops.add(stimulus, ops.affine(state.output, recurrent)) : stimulus;
    const [input, forget, candidate, output] = ops.split(gates, LSTM_GATES.length);
    const gated = (gate: Matrix, value: Matrix): Matrix => ops.multiply(ops.activate(gate, 'sigmoid'), value);
    const written = gated(input, ops.activate(candidate, 'tanh'));
    const cell = state ? ops.add(gated(forget, state.cell), written) : written;
    state = { cell, output: gated(output, ops.activate(cell, 'tanh')) };
    return state.output;
  });
}

/** A layer's input and output have a row for each step of each window. */
function applyLayer<Matrix>(
  ops: Operations<Matrix>,
  input: Matrix,
  layer: Layer,
  next: () => Matrix,
): Matrix {
  const { steps, width } = layer;
  switch (layer.kind) {
    case 'dense':
    case 'convolution': {
      const sums = ops.affine(layer.kind === 'dense' ? input : taps(ops, input, layer), next(), next());
      return layer.activation ? ops.activate(sums, layer.activation) : sums;
    }
    case 'lstm': {
      const [kernel, recurrent, bias] = [next(), next(), next()];
      const stimuli = stepsOf(ops, ops.affine(input, kernel, bias), steps, LSTM_GATES.length * layer.units);
      const outputs = remember(ops, stimuli, recurrent);
      return layer.givesEveryStep ? ops.reshape(ops.join(outputs), layer.units) : outputs[steps - 1];
    }
    case 'pooling':
      if (layer.pooling === 'mean') return ops.meanOfSteps(input, steps, width);
      if (layer.pooling === 'last') return stepsOf(ops, input, steps, width)[steps - 1];
      return ops.reshape(input, outputShapeOf(layer).width);
  }
}

/** A matrix for each of `weightBlocks`. */
export function weightMatrices<Matrix>(
  ops: Operations<Matrix>,
  layers: Layer[],
  weights: Float32Array,
): Matrix[] {
  return weightBlocks(layers).map((block) =>
    ops.constant(blockOf(weights, block), block.rows, block.columns),
  );
}

/** From [rows × steps, width] to [rows, scores]. */
export function forward<Matrix>(
  ops: Operations<Matrix>,
  layers: Layer[],
  weights: Matrix[],
  input: Matrix,
): Matrix {
  let taken = 0;
  return layers.reduce((values, layer) => {
    const output = applyLayer(ops, values, layer, () => weights[taken++]);
    return ops.dropout && 'dropout' in layer && layer.dropout > 0
      ? ops.dropout(output, layer.dropout)
      : output;
  }, input);
}
