import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { replyTo, type Script } from "../support/review.ts";
import { answers, type ChatRequest } from "../support/scripted-model.ts";

export const KEY = "right-key-0123456789";

export interface Call {
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: ChatRequest & { model: string };
}

export type Refusal = readonly [status: number, body: unknown, headers?: object];

/** How one service differs from the others. */
export interface Service {
  /** Undefined for a call that it takes. */
  refuse(call: Call): Refusal | undefined;
  /** By default, four characters make a token and the whole prompt is read. */
  readonly countPrompt?: (text: string) => number;
  /** What it thinks before it answers, out of the reply's limit. */
  readonly reasoningTokens?: number;
  readonly usage?: (prompt: number, written: number, thought: number) => object;
  /** Set where a stream's last event has the usage unasked. */
  readonly alwaysCounts?: boolean;
  /** Events ahead of the text. */
  readonly opening?: readonly object[];
  readonly envelope?: object;
  readonly omitsFirstIndex?: boolean;
}

export const unknownIn = ({ body }: Call, known: string) =>
  Object.keys(body).filter((name) => !known.split(" ").includes(name));

export const isEmbedding = ({ url }: Call) => url.pathname.endsWith("/embeddings");

const openAiUsage = (prompt: number, written: number, thought: number) => ({
  prompt_tokens: prompt,
  completion_tokens: written + thought,
  total_tokens: prompt + written + thought,
  completion_tokens_details: { reasoning_tokens: thought },
});

const textOf = ({ content }: { content: string | { text?: string }[] }) =>
  typeof content === "string" ? content : content.map(({ text }) => text ?? "").join("");

async function complete(
  service: Service,
  script: Script,
  { body }: Call,
  response: ServerResponse,
) {
  const { countPrompt = (text) => Math.ceil(text.length / 4), usage = openAiUsage } = service;
  const { name } = (body.response_format as { json_schema: { name: string } }).json_schema;
  const limit = Number(body.max_completion_tokens ?? body.max_tokens);
  const thought = Math.min(service.reasoningTokens ?? 0, limit);
  const asked = textOf(body.messages[1]).replace(/( the)+$/, "");
  const whole = JSON.stringify(
    name === "doctor" ? { ready: true } : await replyTo(script, name, asked),
  );
  const content = whole.slice(0, (limit - thought) * 4);
  const finish_reason = content === whole ? "stop" : "length";
  const prompt = countPrompt(body.messages.map(textOf).join("\n"));
  const counts = usage(prompt, Math.ceil(content.length / 4), thought);

  if (!body.stream) {
    const choices = [{ index: 0, finish_reason, message: { role: "assistant", content } }];
    return answers(200, { ...service.envelope, choices, usage: counts })(response, body);
  }
  const events = [
    ...(service.opening ?? []),
    ...(content.match(/[^]{1,200}/g) ?? []).map((piece) => ({
      choices: [{ index: 0, delta: { content: piece }, finish_reason: null }],
    })),
    { choices: [{ index: 0, delta: {}, finish_reason }], usage: service.alwaysCounts && counts },
    ...(body.stream_options ? [{ choices: [], usage: counts }] : []),
  ];
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of events)
    response.write(`data: ${JSON.stringify({ ...service.envelope, ...event })}\n\n`);
  response.end("data: [DONE]\n\n");
}

/** Serves a service on loopback, with a script in place of its model. */
export async function startDouble(service: Service, script: Script = {}, tls?: object) {
  const [taken, refused] = [[] as Call[], [] as Call[]];
  const server = tls ? createTlsServer(tls) : createServer();
  server.on("request", async (request, response) => {
    const body = (await json(request)) as Call["body"];
    const call = { url: new URL(request.url, "http://double"), headers: request.headers, body };
    const refusal = service.refuse(call);
    (refusal ? refused : taken).push(call);
    if (refusal) return answers(...refusal)(response, body);
    if (!isEmbedding(call)) return complete(service, script, call, response);
    const data = (body.input as string[]).map((text, index) => ({
      embedding: [text.length, 1],
      index: index === 0 && service.omitsFirstIndex ? undefined : index,
    }));
    answers(200, { data })(response, body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const { port } = server.address() as AddressInfo;
  return { port, origin: `http://127.0.0.1:${port}`, taken, refused };
}
