import type OpenAI from "openai";
import { Stream } from "openai/streaming";
import * as z from "zod/mini";

const Chunk = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.nullish(z.string()),
      delta: z.nullish(
        z.object({ content: z.nullish(z.string()), refusal: z.nullish(z.string()) }),
      ),
    }),
  ),
  usage: z.optional(z.unknown()),
});

/**
 * Gathers a streamed reply into the shape of a whole one. Some servers answer whole though asked to stream.
 * @param client Has logging off. Without it, the SDK would print a malformed event.
 */
export async function readStream(
  response: Response,
  client: OpenAI,
  onText: (soFar: string) => void,
): Promise<unknown> {
  if (!response.headers.get("content-type")?.includes("event-stream")) return response.json();
  const message = { content: "", refusal: "" };
  // A stream that ends with no reason was cut off.
  let finish = "length";
  let usage: unknown;
  for await (const event of Stream.fromSSEResponse(response, new AbortController(), client)) {
    const chunk = Chunk.safeParse(event).data;
    const choice = chunk?.choices[0];
    message.content += choice?.delta?.content ?? "";
    message.refusal += choice?.delta?.refusal ?? "";
    finish = choice?.finish_reason ?? finish;
    usage = chunk?.usage ?? usage;
    if (choice?.delta?.content) onText(message.content);
  }
  return { choices: [{ finish_reason: finish, message }], usage };
}
