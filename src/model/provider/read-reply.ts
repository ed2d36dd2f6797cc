import type OpenAI from "openai";
import { Stream } from "openai/streaming";
import * as z from "zod/mini";
import type { Usage } from "../outcome.ts";

const text = z.nullish(z.string());
const count = z.nullish(z.number());

/** Mistral's reasoning models give a list of parts, with their thought among them. */
const Words = z.object({
  content: z.nullish(z.union([z.string(), z.array(z.object({ type: text, text }))])),
  refusal: text,
  reasoning: z.optional(z.unknown()),
  reasoning_content: z.optional(z.unknown()),
});

/** A whole reply, or one event of a stream. Compatible servers are loose about it, so it is checked. */
const Piece = z.object({
  system_fingerprint: text,
  choices: z.nullish(
    z.array(z.object({ finish_reason: text, message: z.nullish(Words), delta: z.nullish(Words) })),
  ),
  usage: z.nullish(
    z.object({
      prompt_tokens: count,
      completion_tokens: count,
      total_tokens: count,
      completion_tokens_details: z.nullish(z.object({ reasoning_tokens: count })),
    }),
  ),
});
type Piece = z.infer<typeof Piece>;

export interface Reply {
  text: string;
  /** Undefined where the answer was no completion at all. */
  finish?: string;
  isRefusal: boolean;
  hasReasoned: boolean;
  isOllamas: boolean;
  promptTokens?: number;
  usage?: Usage;
}

/**
 * Reads a stream, or a whole reply: some servers answer whole though asked to stream.
 * @param client Has logging off. Without it, the SDK would print a malformed event.
 */
export async function readReply(
  response: Response,
  client: OpenAI,
  onText?: (soFar: Reply) => void,
): Promise<Reply> {
  const reply: Reply = { text: "", isRefusal: false, hasReasoned: false, isOllamas: false };
  if (!response.headers.get("content-type")?.includes("event-stream")) {
    const whole = Piece.safeParse(await response.json()).data;
    if (whole?.choices?.[0]?.message) add(Object.assign(reply, { finish: "stop" }), whole);
    return reply;
  }
  // A stream that ends with no reason was cut off.
  reply.finish = "length";
  for await (const event of Stream.fromSSEResponse(response, new AbortController(), client)) {
    const { length } = reply.text;
    add(reply, Piece.safeParse(event).data ?? {});
    if (reply.text.length > length) onText?.(reply);
  }
  return reply;
}

function add(reply: Reply, { choices, usage, system_fingerprint }: Piece): void {
  const choice = choices?.[0];
  const { content, refusal, reasoning, reasoning_content } = choice?.delta ?? choice?.message ?? {};
  const parts = Array.isArray(content) ? content : [{ type: "text", text: content }];
  for (const part of parts) if (part.type === "text") reply.text += part.text ?? "";
  if (choice?.finish_reason) reply.finish = choice.finish_reason;
  reply.isRefusal ||= Boolean(refusal);
  reply.isOllamas ||= system_fingerprint === "fp_ollama";
  reply.hasReasoned ||=
    [reasoning, reasoning_content, usage?.completion_tokens_details?.reasoning_tokens].some(
      Boolean,
    ) || parts.some(({ type }) => type === "thinking");

  const { prompt_tokens: input, completion_tokens: written, total_tokens: total } = usage ?? {};
  if (input == null) return;
  reply.promptTokens = input;
  if (written == null && total == null) return;
  // Gemini counts thought only in the total.
  const output = Math.max(written ?? 0, (total ?? 0) - input);
  reply.usage = { input, output };
  reply.hasReasoned ||= output > (written ?? 0);
}
