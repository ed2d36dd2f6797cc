import { Tokenizer } from "@huggingface/tokenizers";
import { InferenceSession, Tensor } from "#onnx";
import { inputsOf, networkOf, WIDTH } from "./modern-bert.ts";
import { readSafetensors } from "./safetensors.ts";

/** Gives a text's vector. */
export type Encode = (text: string) => Promise<number[]>;

/** Time grows with them, and few extracts have more. */
const MOST_TOKENS = 256;

export async function openEncoder(weights: Uint8Array, vocabulary: Uint8Array): Promise<Encode> {
  const tokenizer = new Tokenizer(JSON.parse(new TextDecoder().decode(vocabulary)) as object, {});
  const weightsOf = readSafetensors(weights);
  const session = await InferenceSession.create(networkOf(weightsOf));
  return async (text) => {
    const { ids } = tokenizer.encode(text);
    // The last token ends the text, and stays.
    const tokens = ids.toSpliced(MOST_TOKENS - 1, Math.max(ids.length - MOST_TOKENS, 0));
    const inputs = Object.entries(inputsOf(weightsOf, tokens)).map(
      ([name, data]) =>
        [name, new Tensor(data, [tokens.length, data.length / tokens.length])] as const,
    );
    const [rows] = Object.values(await session.run(Object.fromEntries(inputs)));
    // The first token stands for the whole text.
    return Array.from((rows?.data as Float32Array).subarray(0, WIDTH));
  };
}
