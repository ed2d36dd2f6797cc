import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { replyTo, type Script } from "./review.ts";

export interface ChatRequest {
  messages: { role: string; content: string }[];
  [field: string]: unknown;
}

export type Reply = (response: ServerResponse, request: ChatRequest) => void;

export const answers =
  (status: number, body: unknown, headers = {}): Reply =>
  (response) => {
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(JSON.stringify(body));
  };
export const says = (content: string, finish = "stop", extra = {}) =>
  answers(200, { choices: [{ finish_reason: finish, message: { content } }], ...extra });
export const proposes = (...edits: object[]) => says(JSON.stringify({ edits, note: null }));
export const hangs: Reply = () => undefined;

/** An OpenAI-compatible server on loopback that gives these replies in turn, and the last for ever. */
export async function startScriptedModel(...replies: Reply[]) {
  const requests: ChatRequest[] = [];
  const abandoned: ChatRequest[] = [];
  const server = createServer((incoming, response) => {
    void json(incoming).then((body) => {
      const request = body as ChatRequest;
      response.on("close", () => {
        if (!response.writableEnded) abandoned.push(request);
      });
      replies[Math.min(requests.push(request), replies.length) - 1](response, request);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const environment = {
    OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    OPENAI_API_KEY: "secret-key",
    VERBATIM_MODEL: "scripted",
  };
  return { requests, abandoned, environment };
}

/** Plays the roles of a review, and reports 100 tokens in and 10 out for each call. */
export const plays =
  (script: Script): Reply =>
  (response, request) => {
    const { name } = (request.response_format as { json_schema: { name: string } }).json_schema;
    void Promise.resolve(replyTo(script, name, request.messages[1].content)).then((reply) => {
      const usage = { prompt_tokens: 100, completion_tokens: 10 };
      (typeof reply === "function"
        ? (reply as Reply)
        : says(JSON.stringify(reply), "stop", { usage }))(response, request);
    });
  };

/** Streams these pieces of text, waiting for any promise among them. With no `finish`, the stream just ends. */
export const streams =
  (pieces: (string | Promise<unknown>)[], finish?: string): Reply =>
  (response) => {
    const send = (choice: object) =>
      response.write(`data: ${JSON.stringify({ choices: [choice] })}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    void (async () => {
      for (const piece of pieces) {
        if (typeof piece === "string") send({ delta: { content: piece } });
        else await piece;
      }
      if (finish) send({ delta: {}, finish_reason: finish });
      response.end(finish && "data: [DONE]\n\n");
    })();
  };
