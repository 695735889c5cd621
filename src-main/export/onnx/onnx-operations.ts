import type { GraphOperations } from '../networks/network-graph';
import type { GraphBuilder } from './graph-builder';

const ACTIVATIONS = { relu: 'Relu', tanh: 'Tanh', sigmoid: 'Sigmoid' };
const ACROSS = { axis: { int: 1 } };

/** Only operators that every ONNX runtime has: an LSTM is unrolled, and a convolution is a matrix product. */
export function onnxOperations(graph: GraphBuilder): GraphOperations {
  let named = 0;
  const newName = (): string => `network_${named++}`;
  const integers = (...values: number[]): string => graph.integers(newName(), values);
  const scalar = (value: number): string => graph.floats(newName(), Float32Array.of(value), []);
  return {
    constant: (values, rows, columns) => graph.floats(newName(), values, [rows, columns]),
    affine: (input, kernel, bias) =>
      graph.node(bias ? 'Gemm' : 'MatMul', [input, kernel, ...(bias ? [bias] : [])]),
    activate: (input, activation) => graph.node(ACTIVATIONS[activation], [input]),
    add: (...inputs) => graph.node('Add', inputs),
    multiply: (...inputs) => graph.node('Mul', inputs),
    reshape: (input, width) => graph.node('Reshape', [input, integers(-1, width)]),
    split(input, parts) {
      const output = Array.from({ length: parts }, newName);
      graph.node('Split', [input], { attributes: ACROSS, output });
      return output;
    },
    join: (parts) => graph.node('Concat', parts, { attributes: ACROSS }),
    delay(input, by, width) {
      const kept = graph.node('Slice', [input, integers(0), integers(width - by), integers(1)]);
      return graph.node('Pad', [kept, integers(0, by, 0, 0)]);
    },
    meanOfSteps: (input, steps, width) =>
      graph.node('ReduceMean', [graph.node('Reshape', [input, integers(-1, steps, width)])], {
        attributes: { axes: { ints: [1] }, keepdims: { int: 0 } },
      }),
    apply: (operation, ...inputs) => graph.node(operation, inputs),
    clip: (input, limit) => graph.node('Clip', [input, scalar(-limit), scalar(limit)]),
    output: (input, { name, widths }) =>
      graph.node('Reshape', [input, integers(-1, ...widths)], { output: [name] }),
  };
}
