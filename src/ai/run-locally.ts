import * as z from "zod/mini";
import type { Message, Model } from "./model.ts";
import { unavailable } from "./outcome.ts";
import { parseReply } from "./parse-reply.ts";
import type { RunRole } from "./role.ts";

/** Reasoning models spend part of this on thought. */
export const DEFAULT_MAX_TOKENS = 8000;

const TRY_AGAIN =
  "Your last reply was not valid. Reply with one complete JSON object that fits the schema, and nothing else.";

/** Asks once more after a malformed reply, and once more with twice the room after a cut-off one. */
export function runLocally(model: Model | undefined, firstRoom = DEFAULT_MAX_TOKENS): RunRole {
  return async (role, unchecked, signal) => {
    const input = role.input.parse(unchecked);
    if (!model) return unavailable("off");
    const schema: Record<string, unknown> = z.toJSONSchema(role.replySchema(input));
    delete schema.$schema;
    const { system, user } = role.prompt(input);
    // Some servers take a schema and do not enforce it, so the prompt states it too.
    const instructions = `${system}\n\nReply with one JSON object that fits this schema:\n${JSON.stringify(schema)}`;
    let [wasCutOff, wasMalformed] = [false, false];

    for (;;) {
      const messages: Message[] = [
        {
          role: "system",
          content: wasMalformed ? `${instructions}\n\n${TRY_AGAIN}` : instructions,
        },
        { role: "user", content: user },
      ];
      const maxTokens: number = wasCutOff ? firstRoom * 2 : firstRoom;
      const reply = await model({ name: role.name, schema, messages, maxTokens }, signal);
      if (reply.kind === "truncated" && !wasCutOff) {
        wasCutOff = true;
        continue;
      }
      // A server may turn down the larger room; the answer is then still simply incomplete.
      const hadNoRoom =
        reply.kind === "unavailable" && ["rejected", "too-long"].includes(reply.cause);
      if (wasCutOff && hadNoRoom) return { kind: "truncated" };
      if (reply.kind !== "value") return reply;

      const parsed = role.output.safeParse(parseReply(reply.value));
      if (parsed.success) return { kind: "value", value: parsed.data };
      if (wasMalformed) return { kind: "invalid" };
      wasMalformed = true;
    }
  };
}
