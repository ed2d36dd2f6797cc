import type OpenAI from "openai";
import type { Message, Model, ModelRequest } from "../model.ts";
import { totalUsage, unavailable, type Outcome, type Usage } from "../outcome.ts";
import { clientFor } from "./client.ts";
import { mayBeCut, wasCut } from "./cut-prompt.ts";
import { Dialect } from "./dialect.ts";
import { readReply, type Reply } from "./read-reply.ts";
import { withRetries } from "./retries.ts";
import { isBadRequest } from "./service-error.ts";
import type { ModelSettings } from "./settings.ts";

/** For a call that is made only to have its prompt counted. */
const TOKENS_WHEN_COUNTING = 16;

export function createModel(settings: ModelSettings, dialect = new Dialect(settings)): Model {
  const client = clientFor(settings, settings.model);

  /** Sends a request, and again without whatever the service refuses. It streams if given `onText`. */
  async function post(
    request: ModelRequest,
    signal: AbortSignal,
    onText?: (soFar: Reply) => void,
  ): Promise<Reply> {
    const { name, schema } = request;
    const fields = dialect.fieldsFor(request, onText !== undefined);
    const body: OpenAI.ChatCompletionCreateParams = {
      model: settings.model,
      messages: messagesOf(request),
      response_format: { type: "json_schema", json_schema: { name, strict: true, schema } },
      ...fields,
    };
    let response: Response;
    try {
      response = await client.chat.completions.create(body, { signal }).asResponse();
    } catch (error) {
      if (!dialect.learnFrom(error, fields, request)) throw error;
      return post(request, signal, onText);
    }
    const reply = await readReply(response, client, onText);
    // The SDK ends a stream quietly when it is aborted.
    signal.throwIfAborted();
    dialect.reasons ||= reply.hasReasoned;
    return reply;
  }

  /** Every reply is streamed, since proxies and gateways hang up on a long silence. */
  async function answer(request: ModelRequest, signal: AbortSignal): Promise<Outcome<Reply>> {
    const onText = ({ text, isOllamas }: Reply): void => {
      // Until its prompt is known to be whole, nothing of Ollama's reply may be used.
      if (!isOllamas) request.onText?.(text);
    };
    const maxTokens = request.maxTokens + dialect.reasoningRoom;
    const value = await post({ ...request, maxTokens }, signal, onText).catch((error: unknown) => {
      if (maxTokens === request.maxTokens || !isBadRequest(error)) throw error;
      return post(request, signal, onText);
    });
    return { kind: "value", value };
  }

  async function checkPrompt(
    request: ModelRequest,
    reply: Reply,
    signal: AbortSignal,
  ): Promise<Outcome<undefined>> {
    const usages: (Usage | undefined)[] = [];
    async function count(messages: readonly Message[]): Promise<number | undefined> {
      try {
        const counted = await post(
          { ...request, messages, maxTokens: TOKENS_WHEN_COUNTING },
          signal,
        );
        usages.push(counted.usage);
        return counted.promptTokens;
      } catch (error) {
        // A service that turns a longer prompt down does not cut one in silence.
        if (isBadRequest(error)) return undefined;
        throw error;
      }
    }
    const isCut = await wasCut(request.messages, reply, count);
    const usage = totalUsage(usages);
    return isCut
      ? { ...unavailable("too-long", "cut"), usage }
      : { kind: "value", value: undefined, usage };
  }

  return async (request, cancel) => {
    const { patience = 1, onWait = settings.onWait } = request;
    const persist = <T>(call: (signal: AbortSignal) => Promise<Outcome<T>>): Promise<Outcome<T>> =>
      withRetries(settings.timeoutMs * patience, call, cancel, onWait);

    const answered = await persist((signal) => answer(request, signal));
    if (answered.kind !== "value") return answered;
    const reply = answered.value;
    const checked = mayBeCut(request.messages, reply)
      ? await persist((signal) => checkPrompt(request, reply, signal))
      : undefined;
    const outcome =
      checked?.kind === "unavailable"
        ? unavailable(checked.cause, checked.detail === "cut" ? "cut" : "maybe-cut")
        : outcomeOf(reply);
    // It may have finished some items before it was cut off.
    if (outcome.kind === "truncated") request.onText?.(reply.text);
    const usage = totalUsage([reply.usage, checked?.usage]);
    return usage ? { ...outcome, usage } : outcome;
  };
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

function outcomeOf({ text, finish, isRefusal }: Reply): Outcome<string> {
  if (finish === undefined || finish === "error") return unavailable("server");
  // Gemini follows "content_filter" with its own reason.
  if (isRefusal || finish.startsWith("content_filter")) return { kind: "refused" };
  if (finish === "length" || finish === "model_length") return { kind: "truncated" };
  return { kind: "value", value: text };
}
