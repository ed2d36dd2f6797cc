import { setTimeout as sleep } from "node:timers/promises";
import OpenAI, { APIConnectionError, APIError } from "openai";
import * as z from "zod/mini";
import type { Model, ModelRequest } from "../model.ts";
import { unavailable, type Failure, type Outcome } from "../outcome.ts";
import type { ModelSettings } from "./settings.ts";

const ATTEMPTS = 3;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 20_000;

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

export function createModel(settings: ModelSettings): Model {
  const client = new OpenAI({
    baseURL: settings.baseUrl,
    apiKey: settings.apiKey ?? "none",
    timeout: settings.timeoutMs,
    // The SDK obeys any Retry-After, and cannot be stopped while it waits.
    maxRetries: 0,
    // Its debug log would print contract text.
    logLevel: "off",
  });

  async function send(request: ModelRequest, signal: AbortSignal): Promise<Outcome<string>> {
    const { name, schema, messages, maxTokens } = request;
    const completion: unknown = await client.chat.completions.create(
      {
        model: settings.model,
        messages: [...messages],
        response_format: { type: "json_schema", json_schema: { name, strict: true, schema } },
        [settings.tokenLimitName]: maxTokens,
        store: false,
      },
      { signal },
    );
    const { data } = Completion.safeParse(completion);
    const { prompt_tokens: input, completion_tokens: output } = data?.usage ?? {};
    return {
      ...outcomeOf(data, request),
      ...(input != null && output != null && { usage: { input, output } }),
    };
  }

  return async (request, cancel) => {
    const deadline = AbortSignal.timeout(settings.timeoutMs);
    const signal = AbortSignal.any(cancel ? [cancel, deadline] : [deadline]);
    for (let attempt = 1; ; attempt++) {
      try {
        return await send(request, signal);
      } catch (error) {
        if (signal.aborted) return unavailable(deadline.aborted ? "timeout" : "cancelled");
        const failure = failureOf(error);
        const wait = waitAfter(error, attempt);
        const mayPass =
          failure.kind === "unavailable" && ["busy", "server", "network"].includes(failure.cause);
        if (!mayPass || attempt === ATTEMPTS || wait > LONGEST_WAIT_MS) return failure;
        // An abort here is reported by the next attempt, which fails at once.
        await Promise.allSettled([sleep(wait, undefined, { signal })]);
      }
    }
  };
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
  const characters = messages.reduce(
    (sum, { content }) => sum + content.replace(/(\P{L})\1+/gu, "$1").length,
    0,
  );
  return promptTokens >= 2000 && promptTokens * 8 < characters;
}

function failureOf(error: unknown): Failure {
  // A reply that breaks off, or is not JSON, fails in `fetch` and not in the SDK.
  if (error instanceof APIConnectionError || error instanceof TypeError)
    return unavailable("network");
  if (error instanceof SyntaxError) return unavailable("server");
  if (!(error instanceof APIError)) throw error;
  const status = Number(error.status);
  if (error.code === "content_filter") return { kind: "refused" };
  if (status === 401 || status === 403 || error.code === "insufficient_quota")
    return unavailable("key");
  if (status === 404) return unavailable("model");
  if (status === 429) return unavailable("busy");
  if (
    status === 413 ||
    /context.(length|size|window)/i.test(`${error.code ?? ""} ${error.message}`)
  )
    return unavailable("too-long");
  return unavailable(status >= 500 || status === 408 || status === 409 ? "server" : "rejected");
}

function waitAfter(error: unknown, attempt: number): number {
  const headers: unknown = error instanceof APIError ? error.headers : undefined;
  const asked = headers instanceof Headers ? Number(headers.get("retry-after") ?? NaN) : NaN;
  return Number.isFinite(asked) ? asked * 1000 : FIRST_WAIT_MS * 2 ** (attempt - 1);
}
