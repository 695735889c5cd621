import { LSTM_GATES, type Layer, blockOf, weightBlocks, weightCount } from './architecture';

/** A small last layer starts the network at the baseline, which is hard to beat on noisy labels. */
const LAST_LAYER_SCALE = 0.1;

/** Uniform kernels (Glorot and Bengio 2010), open forget gates, and the prior as the last bias. */
export function initialWeights(layers: Layer[], prior: number[], random: () => number): Float32Array {
  const weights = new Float32Array(weightCount(layers));
  for (const block of weightBlocks(layers)) {
    const { role, layer, rows, columns } = block;
    const values = blockOf(weights, block);
    const isLast = layer === layers[layers.length - 1];
    if (role === 'kernel') {
      const bound = (isLast ? LAST_LAYER_SCALE : 1) * Math.sqrt(6 / (rows + columns));
      for (let at = 0; at < values.length; at++) values[at] = bound * (2 * random() - 1);
    } else if (isLast) values.set(prior);
    else if (layer.kind === 'lstm') {
      const forget = LSTM_GATES.indexOf('forget') * layer.units;
      values.fill(1, forget, forget + layer.units);
    }
  }
  return weights;
}
