// Writes the few ONNX messages that an encoder needs. The field numbers are those of onnx.proto.

const IR_VERSION = 9;
const OPSET = 20;
const ELEMENT_TYPES = { float32: 1, int32: 6, int64: 7 };
const ATTRIBUTE_TYPES = { float: 1, int: 2, ints: 7 };
const WIRE = { varint: 0, bytes: 2, fixed32: 5 };

/** Encoded fields, joined only at the end so that the weights are copied once. */
type Fields = Uint8Array[];
type ElementType = keyof typeof ELEMENT_TYPES;
type Attribute = number | number[] | { float: number };

/** The name of a tensor in the graph. */
export type Value = string;

export const OUTPUT = 'output';

export class OnnxGraph {
  private readonly fields: Fields = text(2, 'graph');
  private values = 0;

  input(name: string, type: ElementType): Value {
    this.fields.push(...message(11, valueInfo(name, type)));
    return name;
  }

  constant(type: ElementType, shape: number[], data: ArrayBufferView): Value {
    const name = this.newValue();
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    const dimensions = shape.map((size) => integer(1, size));
    this.fields.push(...message(5, ...dimensions, integer(2, ELEMENT_TYPES[type]), text(8, name), message(9, [bytes])));
    return name;
  }

  integers(...values: number[]): Value {
    return this.constant('int64', [values.length], BigInt64Array.from(values, BigInt));
  }

  op(type: string, inputs: Value[], attributes: Record<string, Attribute> = {}, output = this.newValue()): Value {
    const sources = inputs.map((input) => text(1, input));
    const settings = Object.entries(attributes).map(([name, value]) => message(5, text(1, name), attribute(value)));
    this.fields.push(...message(1, ...sources, text(2, output), text(4, type), ...settings));
    return output;
  }

  /** The model that computes `result`, under the name OUTPUT. */
  serialise(result: Value): Uint8Array {
    this.op('Identity', [result], {}, OUTPUT);
    const graph = message(7, this.fields, message(12, valueInfo(OUTPUT, 'float32')));
    return Buffer.concat([integer(1, IR_VERSION), graph, message(8, integer(2, OPSET))].flat());
  }

  private newValue(): Value {
    return `v${this.values++}`;
  }
}

function valueInfo(name: string, type: ElementType): Fields {
  return [text(1, name), message(2, message(1, integer(1, ELEMENT_TYPES[type])))].flat();
}

function attribute(value: Attribute): Fields {
  if (typeof value === 'number') return [integer(3, value), integer(20, ATTRIBUTE_TYPES.int)].flat();
  if (Array.isArray(value)) return [...value.map((item) => integer(8, item)), integer(20, ATTRIBUTE_TYPES.ints)].flat();
  return [
    tag(2, WIRE.fixed32),
    new Uint8Array(Float32Array.of(value.float).buffer),
    ...integer(20, ATTRIBUTE_TYPES.float),
  ];
}

function message(field: number, ...parts: Fields[]): Fields {
  const content = parts.flat();
  return [tag(field, WIRE.bytes), varint(content.reduce((sum, chunk) => sum + chunk.length, 0)), ...content];
}

function text(field: number, value: string): Fields {
  return message(field, [Buffer.from(value)]);
}

function integer(field: number, value: number): Fields {
  return [tag(field, WIRE.varint), varint(value)];
}

function tag(field: number, wireType: number): Uint8Array {
  return varint(field * 8 + wireType);
}

function varint(value: number): Uint8Array {
  const bytes: number[] = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
  return Uint8Array.of(...bytes, Number(rest));
}
