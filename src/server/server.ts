import files from "@fastify/static";
import Fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { ALL_ROLES } from "../ai/all-roles.ts";
import { failureKey, type Failure } from "../ai/outcome.ts";
import { connect } from "../ai/provider/connect.ts";
import type { ModelSettings } from "../ai/provider/settings.ts";
import type { AiStatus } from "../ai/run-remotely.ts";
import { guard } from "./guards.ts";
import { isLoopback } from "./loopback.ts";

export interface ServerOptions {
  readonly settings: ModelSettings | undefined;
  /** The folder of the built pane. */
  readonly webRoot: string;
  readonly https?: { readonly cert: Buffer; readonly key: Buffer };
  /** Gets names, outcomes and times. It is never given a request, a reply or an error's message. */
  readonly log: (line: string) => void;
}

const BODY_LIMIT = 1024 * 1024;

export async function createServer({
  settings,
  webRoot,
  https,
  log,
}: ServerOptions): Promise<FastifyInstance> {
  const app: FastifyInstance = Fastify({
    https: https ?? null,
    bodyLimit: BODY_LIMIT,
    forceCloseConnections: true,
  });
  const run = connect(settings);
  await guard(app);

  app.setErrorHandler<FastifyError>(async (error, _request, reply) => {
    const status = error.statusCode ?? 500;
    if (status >= 500) log(`error ${error.name}`);
    const messages: Record<number, string> = {
      413: "The request is over 1 MB.",
      500: "The server failed.",
    };
    await reply.code(status).send({ error: messages[status] ?? "The request is not valid." });
  });
  await app.register(files, { root: webRoot, preCompressed: true });

  app.get("/healthz", () => ({ status: "ok" }));
  app.get("/v1/status", () => statusOf(settings));

  for (const role of ALL_ROLES) {
    app.post(`/v1/roles/${role.name}`, async (request, reply) => {
      const input = role.input.safeParse(request.body);
      if (!input.success) {
        const fields = input.error.issues.map(({ path }) => path.join("."));
        return reply
          .code(400)
          .send({ error: `This is not valid input for the ${role.name} role.`, fields });
      }
      const leaving = new AbortController();
      reply.raw.once("close", () => {
        leaving.abort();
      });
      const started = performance.now();
      const outcome = await run(role, input.data, leaving.signal);
      const ending = outcome.kind === "value" ? "ok" : failureKey(outcome);
      log(`${role.name} ${ending} ${(performance.now() - started).toFixed(0)} ms`);
      return reply
        .code(outcome.kind === "value" ? 200 : httpStatusOf(outcome))
        .header("cache-control", "no-store")
        .send(outcome);
    });
  }
  return app;
}

function httpStatusOf(failure: Failure): number {
  return failure.kind === "unavailable" ? 503 : 502;
}

function statusOf(settings: ModelSettings | undefined): AiStatus {
  if (!settings) return { ai: null };
  const { host, hostname } = new URL(settings.baseUrl);
  return {
    ai: {
      model: settings.model,
      host,
      local: isLoopback(hostname),
      concurrency: settings.concurrency,
    },
  };
}
