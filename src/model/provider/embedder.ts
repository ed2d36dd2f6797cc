import * as z from "zod/mini";
import type { Embed } from "../embed.ts";
import { unavailable } from "../outcome.ts";
import { clientFor } from "./client.ts";
import { withRetries } from "./retries.ts";
import type { ModelSettings } from "./settings.ts";

const Embeddings = z.object({
  // Gemini leaves out an index of 0.
  data: z.array(z.object({ index: z.nullish(z.number()), embedding: z.array(z.number()) })),
});

export function createEmbedder(settings: ModelSettings, model: string): Embed {
  const client = clientFor(settings, model);
  return (texts, cancel, onWait = settings.onWait) =>
    withRetries(
      settings.timeoutMs,
      async (signal) => {
        const reply: unknown = await client.embeddings.create(
          { model, input: [...texts], encoding_format: "float" },
          { signal },
        );
        const rows = Embeddings.safeParse(reply).data?.data.toSorted(
          (a, b) => (a.index ?? 0) - (b.index ?? 0),
        );
        return rows?.length === texts.length
          ? { kind: "value", value: rows.map(({ embedding }) => embedding) }
          : unavailable("server");
      },
      cancel,
      onWait,
    );
}
