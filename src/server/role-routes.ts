import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { ALL_ROLES } from "../features/roles.ts";
import { EmbedInput } from "../model/embed.ts";
import { unavailable } from "../model/outcome.ts";
import { connect } from "../model/provider/connect.ts";
import { diagnose } from "../model/provider/diagnose.ts";
import { createEmbedder } from "../model/provider/embedder.ts";
import type { ModelSettings } from "../model/provider/settings.ts";
import { answer } from "./answer.ts";
import type { Meter } from "./meter.ts";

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
      return answer(reply, ({ onPartial, onWait }) =>
        attend((signal) => run(role, input.data, signal, onPartial, onWait)),
      );
    });
  }

  app.post("/v1/embed", async (request, reply) => {
    const input = EmbedInput.safeParse(request.body);
    if (!input.success) return reply.code(400).send({ error: "This is not valid input to embed." });
    if (!embed) return reply.code(503).send(unavailable("off"));
    const attend = await meter({ name: "embed" }, reply);
    if (!attend) return reply;
    return answer(reply, ({ onWait }) =>
      attend((signal) => embed(input.data.texts, signal, onWait)),
    );
  });

  app.post("/v1/doctor", async (request, reply) => {
    if (!z.strictObject({}).safeParse(request.body).success)
      return reply.code(400).send({ error: "Send an empty JSON object." });
    if (!settings) return reply.code(503).send(unavailable("off"));
    const attend = await meter({ name: "doctor" }, reply);
    if (!attend) return reply;
    return answer(reply, ({ onWait }) => attend((signal) => diagnose(settings, signal, onWait)));
  });
}
