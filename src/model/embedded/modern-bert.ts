import { onnxOf, TYPE } from "./onnx-graph.ts";
import { rowsOf, type Weights } from "./safetensors.ts";

// The search model's network, as `ModernBertModel` in Hugging Face's transformers defines it. Its
// table of tokens is two thirds of the weights. Looked up here, that need not be widened to floats.

// From the model's config.json.
export const WIDTH = 384;
const [LAYERS, HEADS, HEAD_WIDTH] = [12, 12, 32];
const THETA = { global: 150_000, local: 160_000 };
/** The layers between see only the tokens within `REACH`. */
const GLOBAL_EVERY = 3;
const REACH = 64;

const INPUTS = ["tokens", "globalCos", "globalSin", "localCos", "localSin", "localMask"] as const;

type WeightsOf = (name: string) => Weights;

/** It gives a row of `WIDTH` numbers for each token. */
export const networkOf = (weightsOf: WeightsOf): Uint8Array =>
  onnxOf(INPUTS, ({ constant, node, split }) => {
    function weights(name: string): string {
      const { shape, bytes } = weightsOf(`${name}.weight`);
      return node("Cast", [constant(TYPE.bfloat16, shape, bytes)], { to: TYPE.float });
    }
    const norm = (name: string, input: string): string =>
      node("LayerNormalization", [input, weights(name)]);
    const linear = (name: string, input: string): string =>
      node("Gemm", [input, weights(name)], { transB: 1 });
    const reshape = (input: string, ...shape: number[]): string =>
      node("Reshape", [
        input,
        constant(TYPE.int64, [shape.length], BigInt64Array.from(shape, BigInt)),
      ]);
    const transpose = (input: string, ...perm: number[]): string =>
      node("Transpose", [input], { perm });
    const scale = constant(TYPE.float, [], Float32Array.of(HEAD_WIDTH ** -0.5));

    function attend(name: string, input: string, reach: keyof typeof THETA): string {
      const rotate = (heads: string): string =>
        node("Add", [
          node("Mul", [heads, `${reach}Cos`]),
          node("Mul", [node("Concat", split(heads, 2, 2).reverse(), { axis: 2 }), `${reach}Sin`]),
        ]);
      const heads = reshape(linear(`${name}.Wqkv`, input), -1, 3 * HEADS, HEAD_WIDTH);
      const [query = "", key = "", value = ""] = split(transpose(heads, 1, 0, 2), 0, 3);
      const products = node("MatMul", [rotate(query), transpose(rotate(key), 0, 2, 1)]);
      const scores = node("Mul", [products, scale]);
      const seen = reach === "local" ? node("Add", [scores, "localMask"]) : scores;
      const mixed = node("MatMul", [node("Softmax", [seen]), value]);
      return linear(`${name}.Wo`, reshape(transpose(mixed, 1, 0, 2), -1, WIDTH));
    }

    function feedForward(name: string, input: string): string {
      const [signal = "", gate = ""] = split(linear(`${name}.Wi`, input), 1, 2);
      const silu = node("Mul", [signal, node("Sigmoid", [signal])]);
      return linear(`${name}.Wo`, node("Mul", [silu, gate]));
    }

    let state = norm("embeddings.norm", "tokens");
    for (let layer = 0; layer < LAYERS; layer++) {
      const name = `layers.${String(layer)}`;
      const input = layer === 0 ? state : norm(`${name}.attn_norm`, state);
      const reach = layer % GLOBAL_EVERY === 0 ? "global" : "local";
      state = node("Add", [state, attend(`${name}.attn`, input, reach)]);
      state = node("Add", [state, feedForward(`${name}.mlp`, norm(`${name}.mlp_norm`, state))]);
    }
    return norm("final_norm", state);
  });

/** The network's inputs for one text. Each has a row for a token. */
export function inputsOf(
  weightsOf: WeightsOf,
  tokens: readonly number[],
): Record<(typeof INPUTS)[number], Float32Array> {
  const table = (width: number, cell: (row: number, column: number) => number): Float32Array =>
    new Float32Array(tokens.length * width).map((_, at) =>
      cell(Math.floor(at / width), at % width),
    );
  const half = HEAD_WIDTH / 2;
  const angle = (theta: number, row: number, column: number): number =>
    row * theta ** (-(column % half) / half);
  const cos = (theta: number): Float32Array =>
    table(HEAD_WIDTH, (row, column) => Math.cos(angle(theta, row, column)));
  // Rotating a head swaps its halves and negates the first. The sign is put here.
  const sin = (theta: number): Float32Array =>
    table(
      HEAD_WIDTH,
      (row, column) => Math.sin(angle(theta, row, column)) * (column < half ? -1 : 1),
    );
  return {
    tokens: rowsOf(weightsOf("embeddings.tok_embeddings.weight"), tokens),
    globalCos: cos(THETA.global),
    globalSin: sin(THETA.global),
    localCos: cos(THETA.local),
    localSin: sin(THETA.local),
    localMask: table(tokens.length, (row, column) =>
      Math.abs(row - column) > REACH ? -Infinity : 0,
    ),
  };
}
