import path from "node:path";
import files from "@fastify/static";
import Fastify, { type FastifyError, type FastifyInstance } from "fastify";
import type { ModelSettings } from "../model/provider/settings.ts";
import { BODY_LIMIT } from "./api.ts";
import { drainOnClose } from "./drain.ts";
import { guard } from "./guards.ts";
import { handOverRoutes } from "./hand-over.ts";
import { createLimits } from "./limits.ts";
import { createMeter } from "./meter.ts";
import { Metrics } from "./metrics.ts";
import { paneRoutes } from "./pane-routes.ts";
import { connectRedis } from "./redis.ts";
import { roleRoutes } from "./role-routes.ts";
import { searchModelRoute } from "./search-model-route.ts";
import { readFirmSettings, type FirmSettings } from "./settings.ts";
import { bears, requireSignIn } from "./sign-in.ts";

export interface ServerOptions {
  readonly settings: ModelSettings | undefined;
  /** By default there is no sign-in, and the server answers only its own machine. */
  readonly firm?: FirmSettings;
  /** The folder of the built pane. */
  readonly webRoot: string;
  readonly https?: { readonly cert: Buffer; readonly key: Buffer };
  /** Gets names, outcomes and times. It is never given a request, a reply or an error's message. */
  readonly log: (line: string) => void;
}

/** For a request to arrive, not to be answered. */
const REQUEST_TIMEOUT_MS = 60_000;
const HASHED_NAME = /\.[\da-f]{8}\.js(\.gz)?$/;

export async function createServer({
  settings,
  firm = readFirmSettings({}),
  webRoot,
  https,
  log,
}: ServerOptions): Promise<FastifyInstance> {
  const app: FastifyInstance = Fastify({
    https: https ?? null,
    bodyLimit: BODY_LIMIT,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: firm.proxies,
    // A request that reaches a closing server on a kept connection is still answered.
    return503OnClosing: false,
    forceCloseConnections: false,
  });
  const metrics = new Metrics();
  drainOnClose(app, firm.graceMs);
  await guard(app, firm, metrics);
  answerErrors(app, metrics, log);
  await app.register(files, {
    root: webRoot,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, file) {
      // Office drops a ribbon's icon that is served with a directive.
      if (path.basename(path.dirname(file)) === "icons") return;
      const policy = HASHED_NAME.test(file) ? "public, max-age=31536000, immutable" : "no-cache";
      response.setHeader("cache-control", policy);
    },
  });

  const redis =
    firm.redisUrl === undefined
      ? undefined
      : await connectRedis(firm.redisUrl, (isConnected) => {
          metrics.limitsShared.set(Number(isConnected));
          log(isConnected ? "redis connected" : "redis lost: this server counts limits by itself");
        });
  app.addHook("onClose", () => {
    redis?.disconnect();
  });
  // Losing Redis is no reason for a load balancer to drop the server.
  app.get("/healthz", () => ({
    status: "ok",
    ...(redis && { redis: redis.status === "ready" ? "connected" : "lost" }),
  }));

  const signIn = requireSignIn(firm, metrics);
  app.decorateRequest("user", "");
  app.get(
    "/metrics",
    {
      async onRequest(request, reply) {
        if (!bears(request, firm.metricsToken)) await signIn(request, reply);
      },
    },
    async (_, reply) =>
      reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
  await app.register((signedIn, _, done) => {
    signedIn.addHook("onRequest", signIn);
    paneRoutes(signedIn, settings, firm, metrics, log);
    searchModelRoute(signedIn, firm.searchModel, log);
    roleRoutes(signedIn, settings, createMeter(createLimits(firm, redis), metrics, log));
    done();
  });
  await app.register((takesBytes, _, done) => {
    handOverRoutes(takesBytes, signIn, redis);
    done();
  });
  return app;
}

/** An error's own message may quote the request. */
function answerErrors(app: FastifyInstance, metrics: Metrics, log: ServerOptions["log"]): void {
  const messages: Record<number, string> = {
    413: "The request is over 3 MB.",
    500: "The server failed.",
  };
  app.setErrorHandler<FastifyError>(async (error, { socket }, reply) => {
    const status = error.statusCode ?? 500;
    // A client that leaves before its first line is no fault of ours.
    if (status >= 500 && !socket.destroyed) log(`error ${error.name}`);
    await reply.code(status).send({ error: messages[status] ?? "The request is not valid." });
  });
  app.addHook("onResponse", (_request, { statusCode }, done) => {
    if ([400, 413, 415].includes(statusCode))
      metrics.refusedRequests.inc({ reason: statusCode === 413 ? "too-large" : "bad-input" });
    done();
  });
}
