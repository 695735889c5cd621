import type { GraphOperations, Port } from './network-graph';

const ACTIVATIONS = { relu: 'Relu', tanh: 'Tanh', sigmoid: 'Sigmoid' };

/** A TensorFlow.js graph model: what `model.json` holds, and the bytes of its one file of weights. */
export interface TfjsModel {
  json: object;
  weights: Uint8Array;
}

const shapeOf = ({ widths }: Port): object => ({ dim: [-1, ...widths].map((size) => ({ size })) });

/** Collects the nodes and constants of a graph that `tf.loadGraphModel` reads. */
export class TfjsGraph implements GraphOperations {
  readonly #nodes: object[] = [];
  readonly #constants: { name: string; shape: number[]; values: Float32Array | Int32Array }[] = [];
  readonly #outputs: Port[] = [];

  constructor(private readonly input: Port) {
    this.node(
      'Placeholder',
      [],
      { dtype: { type: 'DT_FLOAT' }, shape: { shape: shapeOf(input) } },
      input.name,
    );
  }

  node(op: string, input: string[], attr = {}, name = `${op}_${this.#nodes.length}`): string {
    this.#nodes.push({ name, op, input, attr });
    return name;
  }

  integers(values: number[], shape = [values.length]): string {
    return this.#constant(Int32Array.from(values), shape);
  }

  constant(values: Float32Array, rows: number, columns: number): string {
    return this.#constant(values, [rows, columns]);
  }

  affine(input: string, kernel: string, bias?: string): string {
    const product = this.node('MatMul', [input, kernel]);
    return bias ? this.add(product, bias) : product;
  }

  activate(input: string, activation: keyof typeof ACTIVATIONS): string {
    return this.node(ACTIVATIONS[activation], [input]);
  }

  add(left: string, right: string): string {
    return this.node('AddV2', [left, right]);
  }

  multiply(left: string, right: string): string {
    return this.node('Mul', [left, right]);
  }

  reshape(input: string, ...widths: number[]): string {
    return this.node('Reshape', [input, this.integers([-1, ...widths])]);
  }

  split(input: string, parts: number): string[] {
    const name = this.node('Split', [this.axis(1), input], { num_split: { i: parts } });
    return Array.from({ length: parts }, (_, part) => `${name}:${part}`);
  }

  join(parts: string[]): string {
    return this.node('ConcatV2', [...parts, this.axis(1)], { N: { i: parts.length } });
  }

  delay(input: string, by: number, width: number): string {
    const kept = this.node('Slice', [input, this.integers([0, 0]), this.integers([-1, width - by])]);
    return this.node('Pad', [kept, this.integers([0, 0, by, 0], [2, 2])]);
  }

  meanOfSteps(input: string, steps: number, width: number): string {
    return this.node('Mean', [this.reshape(input, steps, width), this.integers([1])]);
  }

  apply(operation: string, ...inputs: string[]): string {
    return this.node(operation, inputs);
  }

  clip(input: string, limit: number): string {
    const [least, most] = [-limit, limit].map((bound) => this.#constant(Float32Array.of(bound), []));
    return this.node('Minimum', [this.node('Maximum', [input, least]), most]);
  }

  axis(axis: number): string {
    return this.integers([axis], []);
  }

  output(input: string, port: Port): void {
    this.node('Identity', [this.reshape(input, ...port.widths)], {}, port.name);
    this.#outputs.push(port);
  }

  model(weightsFile: string): TfjsModel {
    const signatureOf = (ports: Port[]): object =>
      Object.fromEntries(
        ports.map((port) => [port.name, { name: `${port.name}:0`, tensorShape: shapeOf(port) }]),
      );
    const weights = this.#constants.map(({ name, shape, values }) => ({
      name,
      shape,
      dtype: values instanceof Int32Array ? 'int32' : 'float32',
    }));
    return {
      json: {
        format: 'graph-model',
        generatedBy: 'Tickwright',
        signature: { inputs: signatureOf([this.input]), outputs: signatureOf(this.#outputs) },
        modelTopology: { node: this.#nodes, versions: {} },
        weightsManifest: [{ paths: [weightsFile], weights }],
      },
      weights: Buffer.concat(
        this.#constants.map(
          ({ values }) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
        ),
      ),
    };
  }

  #constant(values: Float32Array | Int32Array, shape: number[]): string {
    const name = this.node('Const', []);
    this.#constants.push({ name, shape, values });
    return name;
  }
}
