import type { Tensor } from '@tensorflow/tfjs';
import type { Operations } from '#quant/networks/forward';
import type { TensorFlow } from './load-tensorflow';
import { product } from './quick-gradients';

/** The operations of a network in training, which TensorFlow.js can differentiate. */
export function tensorOperations(tf: TensorFlow, random: () => number): Operations<Tensor> {
  return {
    constant: (values, rows, columns) => tf.tensor2d(values, [rows, columns]),
    affine(input, kernel, bias) {
      const sums = product(tf, input, kernel);
      return bias ? tf.add(sums, bias) : sums;
    },
    activate: (input, activation) => tf[activation](input),
    add: tf.add,
    multiply: tf.mul,
    reshape: (input, width) => tf.reshape(input, [-1, width]),
    split: (input, parts) => tf.split(input, parts, 1),
    join: (parts) => tf.concat(parts, 1),
    delay: (input, by, width) =>
      tf.pad(tf.slice(input, [0, 0], [-1, width - by]), [
        [0, 0],
        [by, 0],
      ]),
    meanOfSteps: (input, steps, width) => tf.mean(tf.reshape(input, [-1, steps, width]), 1),
    dropout(input, rate) {
      const mask = new Float32Array(input.size);
      for (let at = 0; at < mask.length; at++) mask[at] = Number(random() >= rate) / (1 - rate);
      return tf.mul(input, tf.tensor(mask, input.shape));
    },
  };
}
