import type { Tensor } from '@tensorflow/tfjs';
import type { TensorFlow } from './load-tensorflow';

/** Of two matrices. `tf.matMul` would reshape both and the result, and natively each reshape is a call. */
export function product(tf: TensorFlow, a: Tensor, b: Tensor, transposed?: 'a' | 'b'): Tensor {
  // WebAssembly has vector code only for a product of matrices as they lie.
  if (transposed && tf.getBackend() === 'wasm') {
    return transposed === 'a' ? product(tf, tf.transpose(a), b) : product(tf, a, tf.transpose(b));
  }
  return tf
    .engine()
    .runKernel(tf.BatchMatMul, { a, b }, { transposeA: transposed === 'a', transposeB: transposed === 'b' });
}

/**
 * Replaces TensorFlow.js's general gradients with ones for the shapes that `tensorOperations` has. They take a third of
 * the calls, and calls are most of a small network's time.
 */
export function registerQuickGradients(tf: TensorFlow): void {
  const register = (
    kernelName: string,
    saves: { inputsToSave?: string[]; outputsToSave?: boolean[] },
    gradients: (slope: Tensor, saved: Tensor[]) => Record<string, () => Tensor>,
  ): void =>
    tf.registerGradient({
      kernelName,
      ...saves,
      gradFunc: (slope, saved) => gradients(slope as Tensor, saved),
    });
  const [inputs, output] = [{ inputsToSave: ['a', 'b'] }, { outputsToSave: [true] }];

  register(tf.BatchMatMul, inputs, (slope, [a, b]) => ({
    a: () => product(tf, slope, b, 'b'),
    b: () => product(tf, a, slope, 'a'),
  }));
  register(tf.Multiply, inputs, (slope, [a, b]) => ({
    a: () => tf.mul(slope, b),
    b: () => tf.mul(slope, a),
  }));
  // The second term is either of the first's shape, or a bias. The tape frees a gradient once it is added to another.
  register(tf.Add, { inputsToSave: ['b'] }, (slope, [b]) => ({
    a: () => tf.clone(slope),
    b: () => (b.size === slope.size ? tf.clone(slope) : product(tf, tf.ones([1, slope.shape[0]]), slope)),
  }));
  register(tf.Relu, output, (slope, [y]) => ({ x: () => tf.mul(slope, tf.sign(y)) }));
  register(tf.Sigmoid, output, (slope, [y]) => ({ x: () => tf.mul(slope, tf.sub(y, tf.square(y))) }));
  register(tf.Tanh, output, (slope, [y]) => ({ x: () => tf.sub(slope, tf.mul(slope, tf.square(y))) }));
}
