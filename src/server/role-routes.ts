import { PassThrough } from "node:stream";
import type { FastifyInstance, FastifyReply } from "fastify";
import { ALL_ROLES } from "../features/roles.ts";
import { EmbedInput } from "../model/embed.ts";
import { unavailable, type Outcome } from "../model/outcome.ts";
import { connect } from "../model/provider/connect.ts";
import { createEmbedder } from "../model/provider/openai-model.ts";
import type { ModelSettings } from "../model/provider/settings.ts";
import { LINES } from "../model/run-remotely.ts";
import type { Meter } from "./meter.ts";

const send = (reply: FastifyReply, outcome: Outcome<unknown>): FastifyReply =>
  reply
    .code(outcome.kind === "value" ? 200 : outcome.kind === "unavailable" ? 503 : 502)
    .send(outcome);

/** The routes that call a model. */
export function roleRoutes(
  app: FastifyInstance,
  settings: ModelSettings | undefined,
  meter: Meter,
): void {
  const run = connect(settings);
  const embed = settings?.embeddingModel
    ? createEmbedder(settings, settings.embeddingModel)
    : undefined;

  for (const role of ALL_ROLES) {
    app.post(`/v1/roles/${role.name}`, async (request, reply) => {
      const input = role.input.safeParse(request.body);
      if (!input.success) {
        const fields = input.error.issues.map(({ path }) => path.join("."));
        return reply
          .code(400)
          .send({ error: `This is not valid input for the ${role.name} role.`, fields });
      }
      const attend = await meter(role, reply);
      if (!attend) return reply;
      if (request.headers.accept !== LINES)
        return send(reply, await attend((signal) => run(role, input.data, signal)));

      const lines = new PassThrough();
      const write = (message: object): void => void lines.write(`${JSON.stringify(message)}\n`);
      void attend((signal) =>
        run(role, input.data, signal, (value) => {
          write({ kind: "partial", value });
        }),
      )
        .then(write, () => {
          write(unavailable("server"));
        })
        .finally(() => lines.end());
      // nginx would otherwise hold the lines back until the last.
      return reply.type(LINES).header("x-accel-buffering", "no").send(lines);
    });
  }

  app.post("/v1/embed", async (request, reply) => {
    const input = EmbedInput.safeParse(request.body);
    if (!input.success) return reply.code(400).send({ error: "This is not valid input to embed." });
    if (!embed) return send(reply, unavailable("off"));
    const attend = await meter({ name: "embed" }, reply);
    return attend ? send(reply, await attend((signal) => embed(input.data.texts, signal))) : reply;
  });
}
