// Writes the few messages of onnx.proto that a graph needs. The numbers are those of its fields.

export const TYPE = { float: 1, int64: 7, bfloat16: 16 } as const;
const ATTRIBUTE = { int: 2, ints: 7 };
const [IR_VERSION, OPSET] = [8, 17];

/** In pieces, so that the weights are copied once. */
type Message = Uint8Array[];
/** Whole numbers, none below zero. */
type Attributes = Readonly<Record<string, number | readonly number[]>>;

const varint = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)];

const sizeOf = (message: Message): number => message.reduce((sum, { length }) => sum + length, 0);

function field(number: number, value: number | string | Message): Message {
  if (typeof value === "number") return [Uint8Array.of(...varint(number << 3), ...varint(value))];
  const body = typeof value === "string" ? [new TextEncoder().encode(value)] : value;
  return [Uint8Array.of(...varint((number << 3) | 2), ...varint(sizeOf(body))), ...body];
}

const repeated = (number: number, values: readonly (number | string | Message)[]): Message =>
  values.flatMap((value) => field(number, value));

const attribute = ([name, value]: [string, Attributes[string]]): Message => [
  ...field(1, name),
  ...(typeof value === "number"
    ? [...field(3, value), ...field(20, ATTRIBUTE.int)]
    : [...repeated(8, value), ...field(20, ATTRIBUTE.ints)]),
];

const floats = (name: string): Message => [
  ...field(1, name),
  ...field(2, field(1, field(1, TYPE.float))),
];

/** Each step gives the name of its result. */
export interface Graph {
  readonly constant: (type: number, shape: readonly number[], data: ArrayBufferView) => string;
  readonly node: (operator: string, inputs: readonly string[], attributes?: Attributes) => string;
  /** In equal parts. */
  readonly split: (input: string, axis: number, count: number) => string[];
}

/** An .onnx file, whose inputs and one output are floats. */
export function onnxOf(inputs: readonly string[], draw: (graph: Graph) => string): Uint8Array {
  const [nodes, constants]: [Message[], Message[]] = [[], []];
  let names = 0;
  const fresh = (): string => String(names++);
  function add(operator: string, from: readonly string[], to: string[], how: Attributes): void {
    nodes.push([
      ...repeated(1, from),
      ...repeated(2, to),
      ...field(4, operator),
      ...repeated(5, Object.entries(how).map(attribute)),
    ]);
  }
  const output = draw({
    constant(type, shape, { buffer, byteOffset, byteLength }) {
      const name = fresh();
      const data = field(9, [new Uint8Array(buffer, byteOffset, byteLength)]);
      constants.push([...repeated(1, shape), ...field(2, type), ...field(8, name), ...data]);
      return name;
    },
    node(operator, from, attributes = {}) {
      const name = fresh();
      add(operator, from, [name], attributes);
      return name;
    },
    split(input, axis, count) {
      const parts = Array.from({ length: count }, fresh);
      add("Split", [input], parts, { axis });
      return parts;
    },
  });

  const model = [
    ...field(1, IR_VERSION),
    ...field(8, field(2, OPSET)),
    ...field(7, [
      ...repeated(1, nodes),
      ...field(2, "graph"),
      ...repeated(5, constants),
      ...repeated(11, inputs.map(floats)),
      ...field(12, floats(output)),
    ]),
  ];
  const file = new Uint8Array(sizeOf(model));
  let at = 0;
  for (const piece of model) {
    file.set(piece, at);
    at += piece.length;
  }
  return file;
}
