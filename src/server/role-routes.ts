import { PassThrough } from "node:stream";
import type { FastifyInstance, FastifyReply } from "fastify";
import { ALL_ROLES } from "../ai/all-roles.ts";
import { EmbedInput } from "../ai/embed.ts";
import { failureKey, unavailable, type Outcome } from "../ai/outcome.ts";
import { connect } from "../ai/provider/connect.ts";
import { createEmbedder } from "../ai/provider/openai-model.ts";
import type { ModelSettings } from "../ai/provider/settings.ts";
import { LINES } from "../ai/run-remotely.ts";

/** The routes that call a model. */
export function roleRoutes(
  app: FastifyInstance,
  settings: ModelSettings | undefined,
  log: (line: string) => void,
): void {
  const run = connect(settings);
  const embed = settings?.embeddingModel
    ? createEmbedder(settings, settings.embeddingModel)
    : undefined;

  /** Stops the call if the client leaves, and logs how it ended. */
  async function attend(
    name: string,
    reply: FastifyReply,
    call: (signal: AbortSignal) => Promise<Outcome<unknown>>,
  ): Promise<Outcome<unknown>> {
    const leaving = new AbortController();
    reply.header("cache-control", "no-store").raw.once("close", () => {
      leaving.abort();
    });
    const started = performance.now();
    const outcome = await call(leaving.signal);
    log(
      `${name} ${outcome.kind === "value" ? "ok" : failureKey(outcome)} ${(performance.now() - started).toFixed(0)} ms`,
    );
    return outcome;
  }
  const send = (reply: FastifyReply, outcome: Outcome<unknown>): FastifyReply =>
    reply
      .code(outcome.kind === "value" ? 200 : outcome.kind === "unavailable" ? 503 : 502)
      .send(outcome);

  for (const role of ALL_ROLES) {
    app.post(`/v1/roles/${role.name}`, async (request, reply) => {
      const input = role.input.safeParse(request.body);
      if (!input.success) {
        const fields = input.error.issues.map(({ path }) => path.join("."));
        return reply
          .code(400)
          .send({ error: `This is not valid input for the ${role.name} role.`, fields });
      }
      if (request.headers.accept !== LINES)
        return send(
          reply,
          await attend(role.name, reply, (signal) => run(role, input.data, signal)),
        );

      const lines = new PassThrough();
      const write = (message: object): void => void lines.write(`${JSON.stringify(message)}\n`);
      void attend(role.name, reply, (signal) =>
        run(role, input.data, signal, (value) => {
          write({ kind: "partial", value });
        }),
      )
        .then(write, () => {
          write(unavailable("server"));
        })
        .finally(() => lines.end());
      return reply.type(LINES).send(lines);
    });
  }

  app.post("/v1/embed", async (request, reply) => {
    const input = EmbedInput.safeParse(request.body);
    if (!input.success) return reply.code(400).send({ error: "This is not valid input to embed." });
    return send(
      reply,
      embed
        ? await attend("embed", reply, (signal) => embed(input.data.texts, signal))
        : unavailable("off"),
    );
  });
}
