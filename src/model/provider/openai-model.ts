import OpenAI, { BadRequestError } from "openai";
import * as z from "zod/mini";
import type { Embed } from "../embed.ts";
import type { Model, ModelRequest } from "../model.ts";
import { unavailable, type Outcome } from "../outcome.ts";
import { readStream } from "./read-stream.ts";
import { withRetries } from "./retries.ts";
import type { ModelSettings } from "./settings.ts";

/** Compatible servers are loose about this shape, so it is checked and not assumed. */
const Completion = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.nullish(z.string()),
      message: z.object({ content: z.nullish(z.string()), refusal: z.nullish(z.string()) }),
    }),
  ),
  usage: z.nullish(
    z.object({ prompt_tokens: z.nullish(z.number()), completion_tokens: z.nullish(z.number()) }),
  ),
});

const clientFor = (settings: ModelSettings): OpenAI =>
  new OpenAI({
    baseURL: settings.baseUrl,
    apiKey: settings.apiKey ?? "none",
    timeout: settings.timeoutMs,
    // The SDK obeys any Retry-After, and cannot be stopped while it waits.
    maxRetries: 0,
    // Its debug log would print contract text.
    logLevel: "off",
  });

export function createModel(settings: ModelSettings): Model {
  const client = clientFor(settings);
  let takesTemperature = true;
  const timeoutFor = ({ patience = 1 }: ModelRequest): number => settings.timeoutMs * patience;

  async function send(request: ModelRequest, signal: AbortSignal): Promise<Outcome<string>> {
    const { name, schema, maxTokens, onText } = request;
    const temperature = takesTemperature ? request.temperature : undefined;
    const body = {
      model: settings.model,
      messages: messagesOf(request),
      response_format: {
        type: "json_schema",
        json_schema: { name, strict: true, schema },
      } as const,
      [settings.tokenLimitName]: maxTokens,
      temperature,
      store: false,
    };
    const { completions } = client.chat;
    const options = { signal, timeout: timeoutFor(request) };
    let completion: unknown;
    try {
      completion = onText
        ? await readStream(
            await completions
              .create({ ...body, stream: true, stream_options: { include_usage: true } }, options)
              .asResponse(),
            client,
            onText,
          )
        : await completions.create(body, options);
    } catch (error) {
      // Reasoning models refuse any temperature, and only their answer shows which they are.
      if (
        temperature === undefined ||
        !(error instanceof BadRequestError) ||
        !error.message.includes("temperature")
      )
        throw error;
      takesTemperature = false;
      return send(request, signal);
    }
    // The SDK ends a stream quietly when it is aborted.
    signal.throwIfAborted();
    const { data } = Completion.safeParse(completion);
    // A server that answers whole may still have finished some items before it was cut off.
    if (data?.choices[0]?.finish_reason === "length")
      onText?.(data.choices[0].message.content ?? "");
    const { prompt_tokens: input, completion_tokens: output } = data?.usage ?? {};
    return {
      ...outcomeOf(data, request),
      ...(input != null && output != null && { usage: { input, output } }),
    };
  }

  return (request, cancel) =>
    withRetries(timeoutFor(request), (signal) => send(request, signal), cancel);
}

function messagesOf({ messages, picture }: ModelRequest): OpenAI.ChatCompletionMessageParam[] {
  return messages.map((message) =>
    message.role === "user" && picture !== undefined
      ? {
          role: "user",
          content: [
            { type: "text", text: message.content },
            { type: "image_url", image_url: { url: picture, detail: "high" } },
          ],
        }
      : message,
  );
}

const Embeddings = z.object({
  data: z.array(z.object({ index: z.number(), embedding: z.array(z.number()) })),
});

export function createEmbedder(settings: ModelSettings, model: string): Embed {
  const client = clientFor(settings);
  return (texts, cancel) =>
    withRetries(
      settings.timeoutMs,
      async (signal) => {
        const reply: unknown = await client.embeddings.create(
          { model, input: [...texts], encoding_format: "float" },
          { signal },
        );
        const rows = Embeddings.safeParse(reply).data?.data.toSorted((a, b) => a.index - b.index);
        return rows?.length === texts.length
          ? { kind: "value", value: rows.map(({ embedding }) => embedding) }
          : unavailable("server");
      },
      cancel,
    );
}

function outcomeOf(
  data: z.infer<typeof Completion> | undefined,
  request: ModelRequest,
): Outcome<string> {
  const choice = data?.choices[0];
  if (!choice) return unavailable("server");
  if (wasCutBeforeReading(request, data.usage?.prompt_tokens ?? 0)) return unavailable("too-long");
  if (choice.message.refusal || choice.finish_reason === "content_filter")
    return { kind: "refused" };
  if (choice.finish_reason === "length") return { kind: "truncated" };
  return { kind: "value", value: choice.message.content ?? "" };
}

/** Ollama silently drops what does not fit its context. No prose runs to eight characters a token. */
function wasCutBeforeReading({ messages }: ModelRequest, promptTokens: number): boolean {
  const isTooLong = (tidy: (content: string) => string): boolean =>
    messages.reduce((sum, { content }) => sum + tidy(content).length, 0) > promptTokens * 8;
  // Closing up rules and padding is slow, so the plain length is tried first.
  return (
    promptTokens >= 2000 &&
    isTooLong((content) => content) &&
    isTooLong((content) => content.replace(/(\P{L})\1+/gu, "$1"))
  );
}
