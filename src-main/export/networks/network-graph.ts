import { type Model, traitsOf } from '#quant/models/models';
import type { OutputShape } from '#quant/models/outputs';
import { type Operations, forward, weightMatrices } from '#quant/networks/forward';
import { LEAST_DEVIATION, SCORES_A_COMPONENT } from '#quant/networks/mixture';
import { type FittedNetwork, lastWidth } from '#quant/networks/network';
import { isNetwork } from '#shared/schema/networks';

/** Operations that add to an exported graph, in float32. Each gives the name of its result. */
export interface GraphOperations extends Operations<string> {
  /** An operation that ONNX and TensorFlow both know by this name. */
  apply(operation: 'Sub' | 'Sqrt' | 'Softmax' | 'Softplus', ...inputs: string[]): string;
  /** Holds values between −limit and limit. */
  clip(input: string, limit: number): string;
  /** Names a result, in the shape of its port. */
  output(input: string, port: Port): void;
}

/** An input or output. `widths` is its shape, after any number of rows. */
export interface Port {
  name: string;
  widths: number[];
}

export const rowOf = (ops: GraphOperations, values: ArrayLike<number>): string =>
  ops.constant(Float32Array.from(values), 1, values.length);

/** `features`; or `sequence`, raw windows of [steps, channels × features]. */
export function modelInput(model: Model, featureCount: number): Port {
  if (!isNetwork(model) || !traitsOf(model.type).takesSequences)
    return { name: 'features', widths: [featureCount] };
  const [{ steps, width }] = model.layers;
  return { name: 'sequence', widths: [steps, width] };
}

/** What the last layer gives. */
export function networkScores(
  ops: GraphOperations,
  { layers, weights, scaling }: FittedNetwork,
  input: string,
): string {
  const [{ steps, width }] = layers;
  if (scaling) {
    const centred = ops.apply('Sub', ops.reshape(input, steps * width), rowOf(ops, scaling.centre));
    input = ops.clip(ops.multiply(centred, rowOf(ops, scaling.factor)), scaling.limit);
  }
  return forward(
    ops,
    layers,
    weightMatrices(ops, layers, Float32Array.from(weights)),
    ops.reshape(input, width),
  );
}

/** From a standardised number to the label's own unit. */
export function inLabelUnits(
  ops: GraphOperations,
  { targetMean, targetSpread }: OutputShape,
  score: string,
): string {
  return ops.add(ops.multiply(score, rowOf(ops, [targetSpread])), rowOf(ops, [targetMean]));
}

/** The mean and deviation of each row's distribution, and its components, from which any quantile follows. */
export function mixturePorts({ layers }: FittedNetwork): Port[] {
  const widths = [lastWidth(layers) / SCORES_A_COMPONENT];
  return [
    ...['prediction', 'deviation'].map((name) => ({ name, widths: [] })),
    ...['weights', 'means', 'deviations'].map((name) => ({ name: `component_${name}`, widths })),
  ];
}

export function mixtureOutputs(
  ops: GraphOperations,
  model: OutputShape & FittedNetwork,
  scores: string,
): Port[] {
  const count = lastWidth(model.layers) / SCORES_A_COMPONENT;
  const [logOdds, means, raw] = ops.split(scores, SCORES_A_COMPONENT);
  const weights = ops.apply('Softmax', logOdds);
  const deviations = ops.add(ops.apply('Softplus', raw), rowOf(ops, [LEAST_DEVIATION]));
  const ones = ops.constant(new Float32Array(count).fill(1), count, 1);
  const weighted = (values: string): string => ops.affine(ops.multiply(weights, values), ones);
  const mean = weighted(means);
  const gaps = ops.apply('Sub', means, mean);
  const variance = weighted(ops.add(ops.multiply(deviations, deviations), ops.multiply(gaps, gaps)));
  const spread = rowOf(ops, [model.targetSpread]);
  const tensors = [
    inLabelUnits(ops, model, mean),
    ops.multiply(ops.apply('Sqrt', variance), spread),
    weights,
    inLabelUnits(ops, model, means),
    ops.multiply(deviations, spread),
  ];
  const ports = mixturePorts(model);
  ports.forEach((port, at) => ops.output(tensors[at], port));
  return ports;
}
