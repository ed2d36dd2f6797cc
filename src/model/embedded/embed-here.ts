import type { Embed } from "../embed.ts";
import { unavailable } from "../outcome.ts";
import type { Encode } from "./encoder.ts";
import type { ReadModelFile } from "./search-model.ts";

/** Embeds on this thread, and sends nothing. The model is loaded by the first call that can read it. */
export function embedHere(read: ReadModelFile): Embed {
  let opening: Promise<Encode> | undefined;

  async function open(signal?: AbortSignal): Promise<Encode | undefined> {
    if (opening) return opening;
    const weights = await read("model.safetensors", signal);
    const vocabulary = weights && (await read("tokenizer.json", signal));
    if (!weights || !vocabulary) return undefined;
    const { openEncoder } = await import("./encoder.ts");
    return (opening ??= openEncoder(weights, vocabulary).catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
  }

  return async (texts, signal) => {
    const encode = await open(signal);
    if (!encode) return unavailable(signal?.aborted ? "cancelled" : "network");
    const vectors: number[][] = [];
    for (const text of texts) {
      // Lets the thread hear of a stop, and answer other calls.
      await new Promise((resolve) => setTimeout(resolve));
      if (signal?.aborted) return unavailable("cancelled");
      vectors.push(await encode(text));
    }
    return { kind: "value", value: vectors };
  };
}
