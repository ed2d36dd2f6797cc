import * as z from "zod/mini";
import { Vectors, type Embed } from "./embed.ts";
import type { OnWait } from "./model.ts";
import { Failure, unavailable, Usage, type Cause, type Outcome } from "./outcome.ts";
import type { RunRole } from "./role.ts";

/** What the server tells the pane about its model. It never includes the key. */
export const AiStatus = z.object({
  ai: z.nullable(
    z.object({
      model: z.string(),
      host: z.string(),
      local: z.boolean(),
      concurrency: z.number(),
      embeddingModel: z.optional(z.string()),
      visionModel: z.optional(z.string()),
    }),
  ),
});
export type AiStatus = z.infer<typeof AiStatus>;

/** Asked for with this type, a route sends a line for each step of its work, and its outcome last. */
export const LINES = "application/x-ndjson";

/** `fetch`, or something that signs the request first. */
export type Send = (url: string, request: RequestInit) => Promise<Response>;

/** Told when a call starts to wait. What it gives is called when the call ends. */
export type WatchWait = (seconds: number) => () => void;

/** Posts to a route that calls a model. */
export type CallServer = <Output>(
  path: string,
  input: unknown,
  output: z.ZodMiniType<Output>,
  signal?: AbortSignal,
  onPartial?: (soFar: Output) => void,
) => Promise<Outcome<Output>>;

export function callRemotely(origin: string, send: Send = fetch, watch?: WatchWait): CallServer {
  return (path, input, output, signal, onPartial) => {
    let unwatch: (() => void) | undefined;
    const onWait: OnWait = (seconds) => {
      unwatch?.();
      unwatch = watch?.(seconds);
    };
    return persist(
      () => post(send, origin + path, input, output, onWait, signal, onPartial),
      onWait,
      signal,
    ).finally(() => unwatch?.());
  };
}

/** Runs roles on a Verbatim server. */
export const runRemotely = (origin: string, send?: Send, watch?: WatchWait): RunRole =>
  runThrough(callRemotely(origin, send, watch));

export function runThrough(call: CallServer): RunRole {
  return async (role, input, signal, onPartial) =>
    call(`/v1/roles/${role.name}`, role.input.parse(input), role.output, signal, onPartial);
}

export function embedThrough(call: CallServer): Embed {
  return (texts, signal) => call("/v1/embed", { texts }, Vectors, signal);
}

const Waiting = z.object({ kind: z.literal("waiting"), seconds: z.number() });

interface Attempt<Output> {
  readonly outcome: Outcome<Output>;
  /** Set where the same call may succeed after this long. */
  readonly waitMs?: number;
}

const ATTEMPTS = 3;
const AFTER_A_BREAK_MS = 300;
/** The limit on calls is by the minute. A longer wait is the day's tokens, which the user is told of. */
const LONGEST_WAIT_MS = 60_000;
const CAUSES: Readonly<Record<number, Cause>> = {
  401: "signed-out",
  413: "too-long",
  504: "timeout",
};

/** A role changes nothing on the server, so a call that one server dropped can go to the next. */
async function persist<Output>(
  attempt: () => Promise<Attempt<Output>>,
  onWait: OnWait,
  signal?: AbortSignal,
): Promise<Outcome<Output>> {
  for (let count = 1; ; count++) {
    const { outcome, waitMs = Infinity } = await attempt();
    if (count === ATTEMPTS || waitMs > LONGEST_WAIT_MS) return outcome;
    if (waitMs > AFTER_A_BREAK_MS) onWait(waitMs / 1000);
    // An abort is reported by the next attempt, which fails at once.
    await pause(waitMs, signal);
  }
}

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  });
}

async function post<Output>(
  send: Send,
  url: string,
  input: unknown,
  output: z.ZodMiniType<Output>,
  onWait: OnWait,
  signal?: AbortSignal,
  onPartial?: (soFar: Output) => void,
): Promise<Attempt<Output>> {
  const Partial = z.object({ kind: z.literal("partial"), value: output });
  let response: Response;
  let body: unknown;
  try {
    response = await send(url, {
      method: "POST",
      headers: { "content-type": "application/json", accept: LINES },
      body: JSON.stringify(input),
      signal,
    });
    // These may come from a proxy, as a web page.
    const cause = CAUSES[response.status];
    if (cause) return { outcome: unavailable(cause) };
    for await (const line of linesOf(response)) {
      body = JSON.parse(line);
      const [partial, waiting] = [Partial.safeParse(body), Waiting.safeParse(body)];
      if (partial.success) onPartial?.(partial.data.value);
      if (waiting.success) onWait(waiting.data.seconds);
    }
  } catch (error) {
    if (signal?.aborted) return { outcome: unavailable("cancelled") };
    if (!(error instanceof TypeError || error instanceof SyntaxError)) throw error;
    return { outcome: unavailable("network"), waitMs: AFTER_A_BREAK_MS };
  }
  const outcome = z
    .union([z.object({ kind: z.literal("value"), value: output }), Failure])
    .safeParse(body).data;
  const cost = z.object({ usage: Usage }).safeParse(body).data;
  const wait = response.status === 429 ? response.headers.get("retry-after") : null;
  return {
    outcome: outcome ? { ...outcome, ...cost } : unavailable("server"),
    waitMs: wait === null ? undefined : Number(wait) * 1000,
  };
}

/** Safari cannot iterate over a stream. */
async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
  if (rest !== "") yield rest;
}
