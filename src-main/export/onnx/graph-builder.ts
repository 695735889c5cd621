import onnxProto, { type onnx } from 'onnx-proto';

const { AttributeType } = onnxProto.onnx.AttributeProto;
export const { FLOAT, DOUBLE, INT64 } = onnxProto.onnx.TensorProto.DataType;
export const MACHINE_LEARNING = 'ai.onnx.ml';

type Attribute = { int: number } | { ints: number[] } | { floats: number[] } | { strings: string[] };

interface NodeOptions {
  attributes?: Record<string, Attribute>;
  domain?: string;
  output?: string;
}

function attributeProto([name, value]: [string, Attribute]): onnx.IAttributeProto {
  if ('int' in value) return { name, type: AttributeType.INT, i: value.int };
  if ('ints' in value) return { name, type: AttributeType.INTS, ints: value.ints };
  if ('floats' in value) return { name, type: AttributeType.FLOATS, floats: value.floats };
  return { name, type: AttributeType.STRINGS, strings: value.strings.map((text) => Buffer.from(text)) };
}

/** Collects a graph's nodes and constants. Each method returns the name of the tensor that it adds. */
export class GraphBuilder {
  readonly nodes: onnx.INodeProto[] = [];
  readonly constants: onnx.ITensorProto[] = [];

  node(opType: string, input: string[], { attributes = {}, domain, output }: NodeOptions = {}): string {
    const name = `${opType}_${this.nodes.length}`;
    const attribute = Object.entries(attributes).map(attributeProto);
    this.nodes.push({ name, opType, domain, input, output: [output ?? name], attribute });
    return output ?? name;
  }

  cast(input: string, type: number, output?: string): string {
    return this.node('Cast', [input], { attributes: { to: { int: type } }, output });
  }

  doubles(name: string, doubleData: number[], dims = [doubleData.length]): string {
    this.constants.push({ name, dims, dataType: DOUBLE, doubleData });
    return name;
  }

  integers(name: string, int64Data: number[]): string {
    this.constants.push({ name, dims: [int64Data.length], dataType: INT64, int64Data });
    return name;
  }
}
