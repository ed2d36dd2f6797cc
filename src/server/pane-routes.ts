import type { FastifyInstance } from "fastify";
import type { ModelSettings } from "../model/provider/settings.ts";
import type { AiStatus } from "../model/run-remotely.ts";
import { RefusedEdits, type FirmLibrary } from "./api.ts";
import { openLibrary } from "./library.ts";
import { isLoopback } from "../model/provider/loopback.ts";
import type { Metrics } from "./metrics.ts";
import { hasSignIn, type FirmSettings } from "./settings.ts";

const NO_LIBRARY: FirmLibrary = { playbooks: [], clauses: [], unreadable: [] };

/** What a signed-in pane asks for besides the roles. */
export function paneRoutes(
  app: FastifyInstance,
  settings: ModelSettings | undefined,
  firm: FirmSettings,
  metrics: Metrics,
  log: (line: string) => void,
): void {
  app.get("/v1/status", ({ host }) => statusOf(settings, hasSignIn(firm) ? host : undefined));

  const library = firm.library === undefined ? undefined : openLibrary(firm.library, log);
  // Whoever starts the server sees at once which files are left out.
  app.addHook("onReady", async () => {
    await library?.();
  });
  app.get("/v1/library", () => library?.() ?? NO_LIBRARY);

  app.post("/v1/refusals", (request, reply) => {
    const { data } = RefusedEdits.safeParse(request.body);
    if (!data) return reply.code(400).send({ error: "This is not a list of refusal codes." });
    for (const reason of data.reasons) metrics.refusedEdits.inc({ reason });
    return reply.code(204).send();
  });
}

/** @param sharedHost The server's own name, where others reach it. */
function statusOf(settings: ModelSettings | undefined, sharedHost?: string): AiStatus {
  if (!settings) return { ai: null };
  const { host, hostname } = new URL(settings.baseUrl);
  return {
    ai: {
      model: settings.model,
      // A model beside a shared server is not on the lawyer's own machine.
      host: isLoopback(hostname) ? (sharedHost ?? host) : host,
      local: isLoopback(hostname) && sharedHost === undefined,
      concurrency: settings.concurrency,
      embeddingModel: settings.embeddingModel,
      visionModel: settings.visionModel,
    },
  };
}
