import type { NetworkSettings } from '#shared/schema/networks';
import type { WeightBlock } from './architecture';

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;
/** One wild row would otherwise fill the running squares, and stall a thousand steps. */
const LONGEST_GRADIENT = 5;

function lengthOf(gradients: Float32Array[]): number {
  let squares = 0;
  for (const gradient of gradients)
    for (let at = 0; at < gradient.length; at++) squares += gradient[at] * gradient[at];
  return Math.sqrt(squares);
}

/**
 * Adam with decoupled weight decay (Loshchilov and Hutter 2019). Returns what moves `weights` by a gradient for each
 * block. As tensor operations it would take a dozen calls a block, which cost more than a small network's own.
 */
export function adam(
  { learningRate, weightDecay }: NetworkSettings,
  blocks: WeightBlock[],
  weights: Float32Array,
): (gradients: Float32Array[]) => void {
  const means = new Float64Array(weights.length);
  const squares = new Float64Array(weights.length);
  let steps = 0;
  return (gradients) => {
    steps++;
    const clip = Math.min(1, LONGEST_GRADIENT / lengthOf(gradients));
    const rate = (learningRate * Math.sqrt(1 - SQUARE_DECAY ** steps)) / (1 - MEAN_DECAY ** steps);
    blocks.forEach(({ role, first }, block) => {
      const gradient = gradients[block];
      const kept = role === 'bias' ? 1 : 1 - learningRate * weightDecay;
      for (let own = 0, at = first; own < gradient.length; own++, at++) {
        const slope = clip * gradient[own];
        means[at] += (1 - MEAN_DECAY) * (slope - means[at]);
        squares[at] += (1 - SQUARE_DECAY) * (slope * slope - squares[at]);
        weights[at] = kept * weights[at] - (rate * means[at]) / (Math.sqrt(squares[at]) + EPSILON);
      }
    });
  };
}
