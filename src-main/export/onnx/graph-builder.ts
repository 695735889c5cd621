import onnxProto, { type onnx } from 'onnx-proto';

const { GraphProto, ModelProto } = onnxProto.onnx;
const { AttributeType } = onnxProto.onnx.AttributeProto;
export const { FLOAT, DOUBLE, INT64 } = onnxProto.onnx.TensorProto.DataType;
export const MACHINE_LEARNING = 'ai.onnx.ml';

// The newest that MetaTrader 5 documents.
const IR_VERSION = 8;
const OPERATOR_SETS = [
  { domain: '', version: 17 },
  { domain: MACHINE_LEARNING, version: 3 },
];
/** How protocol buffers announce a model's `graph`: field 7, with its length. */
const GRAPH_TAG = (7 << 3) | 2;

type Attribute = { int: number } | { ints: number[] } | { floats: number[] } | { strings: Uint8Array[] };

interface NodeOptions {
  attributes?: Record<string, Attribute>;
  domain?: string;
  output?: string[];
}

function attributeProto([name, value]: [string, Attribute]): onnx.IAttributeProto {
  if ('int' in value) return { name, type: AttributeType.INT, i: value.int };
  if ('ints' in value) return { name, type: AttributeType.INTS, ints: value.ints };
  if ('floats' in value) return { name, type: AttributeType.FLOATS, floats: value.floats };
  return { name, type: AttributeType.STRINGS, strings: value.strings };
}

/** An input or output with any number of rows. */
export function rowsOf(name: string, elemType: number, ...widths: number[]): onnx.IValueInfoProto {
  const dim = [{ dimParam: 'N' }, ...widths.map((dimValue) => ({ dimValue }))];
  return { name, type: { tensorType: { elemType, shape: { dim } } } };
}

/** Collects a graph's nodes and constants. Each method returns the name of the tensor that it adds. */
export class GraphBuilder {
  /** Each is encoded at once, which keeps a large model small. Joined, they are the encoding of the whole. */
  readonly #parts: Uint8Array[] = [];

  node(opType: string, input: string[], { attributes = {}, domain, output }: NodeOptions = {}): string {
    const name = `${opType}_${this.#parts.length}`;
    const attribute = Object.entries(attributes).map(attributeProto);
    this.#add({ node: [{ name, opType, domain, input, output: output ?? [name], attribute }] });
    return output?.[0] ?? name;
  }

  cast(input: string, type: number, output?: string): string {
    return this.node('Cast', [input], {
      attributes: { to: { int: type } },
      output: output ? [output] : undefined,
    });
  }

  doubles(name: string, doubleData: number[], dims = [doubleData.length]): string {
    this.#add({ initializer: [{ name, dims, dataType: DOUBLE, doubleData }] });
    return name;
  }

  floats(name: string, values: Float32Array, dims = [values.length]): string {
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#add({ initializer: [{ name, dims, dataType: FLOAT, rawData }] });
    return name;
  }

  integers(name: string, int64Data: number[]): string {
    this.#add({ initializer: [{ name, dims: [int64Data.length], dataType: INT64, int64Data }] });
    return name;
  }

  /** The whole model, as the bytes of an .onnx file. */
  file(ends: Pick<onnx.IGraphProto, 'name' | 'input' | 'output'>): Uint8Array {
    const graph = Buffer.concat([...this.#parts, GraphProto.encode(ends).finish()]);
    const header = { irVersion: IR_VERSION, opsetImport: OPERATOR_SETS, producerName: 'Tickwright' };
    return ModelProto.encode(header).uint32(GRAPH_TAG).bytes(graph).finish();
  }

  #add(part: onnx.IGraphProto): void {
    this.#parts.push(GraphProto.encode(part).finish());
  }
}
