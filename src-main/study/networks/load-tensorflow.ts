import { createRequire } from 'node:module';
import type * as tensorflow from '@tensorflow/tfjs';
import { split } from '#quant/networks/plain-operations';
import type { Backend } from '#shared/results/models';
import { registerQuickGradients } from './quick-gradients';

export type TensorFlow = typeof tensorflow;

/** WebAssembly's own split copies the whole matrix for each part, so an LSTM's time would grow as its steps squared. */
function registerQuickSplit(tf: TensorFlow): void {
  tf.registerKernel({
    kernelName: tf.SplitV,
    backendName: 'wasm',
    kernelFunc({ inputs, attrs }) {
      const whole = inputs.x as tensorflow.Tensor2D;
      const [rows, width] = whole.shape;
      // A join's gradient lists the widths of its parts, which are equal.
      const asked = attrs?.numOrSizeSplits as number | number[];
      const parts = split(
        { values: whole.dataSync<'float32'>(), width },
        Array.isArray(asked) ? asked.length : asked,
      );
      return parts.map((part) => tf.tensor2d(part.values, [rows, part.width]));
    },
  });
}

/** Throws if that backend cannot load. A process can try only one. */
export async function loadTensorFlow(backend: Backend): Promise<TensorFlow> {
  const require = createRequire(import.meta.url);
  if (backend === 'native') {
    // tfjs-node calls these, which Node 23 removed.
    Object.assign(require('node:util'), {
      isArray: Array.isArray,
      isNullOrUndefined: (value: unknown) => value === null || value === undefined,
    });
  }
  require(backend === 'native' ? '@tensorflow/tfjs-node' : '@tensorflow/tfjs-backend-wasm');
  const tf: TensorFlow = require('@tensorflow/tfjs');
  tf.enableProdMode();
  if (!(await tf.setBackend(backend === 'native' ? 'tensorflow' : 'wasm'))) {
    throw new Error(`The ${backend} backend did not start.`);
  }
  registerQuickGradients(tf);
  if (backend === 'wasm') registerQuickSplit(tf);
  return tf;
}
