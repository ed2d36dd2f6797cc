import { PassThrough } from "node:stream";
import type { FastifyReply } from "fastify";
import type { OnWait } from "../model/model.ts";
import { unavailable, type Outcome } from "../model/outcome.ts";
import { LINES } from "../model/run-remotely.ts";

export interface Progress {
  readonly onPartial?: (soFar: unknown) => void;
  readonly onWait: OnWait;
}

/** Browsers and proxies hang up on a silent call, some after a minute. */
const HEARTBEAT_MS = 15_000;

/** Sends a model call's outcome, after a line for each step if the client asks for lines. */
export async function answer(
  reply: FastifyReply,
  call: (progress: Progress) => Promise<Outcome<unknown>>,
): Promise<FastifyReply> {
  if (reply.request.headers.accept !== LINES) {
    const outcome = await call({ onWait: () => undefined });
    return reply
      .code(outcome.kind === "value" ? 200 : outcome.kind === "unavailable" ? 503 : 502)
      .send(outcome);
  }
  const lines = new PassThrough();
  const write = (message: object): void => void lines.write(`${JSON.stringify(message)}\n`);
  const heartbeat = setInterval(write, HEARTBEAT_MS, { kind: "working" });
  void call({
    onPartial(value) {
      write({ kind: "partial", value });
    },
    onWait(seconds) {
      write({ kind: "waiting", seconds });
    },
  })
    .then(write, () => {
      write(unavailable("server"));
    })
    .finally(() => {
      clearInterval(heartbeat);
      lines.end();
    });
  // nginx would otherwise hold the lines back until the last.
  return reply.type(LINES).header("x-accel-buffering", "no").send(lines);
}
