import * as z from "zod/mini";
import type { Model } from "../src/model/model.ts";
import { failureKey } from "../src/model/outcome.ts";
import { parseReply } from "../src/model/parse-reply.ts";

/** One call, with no system prompt and no gate. */
export async function askPlainly<Reply>(
  model: Model,
  name: string,
  content: string,
  shape: z.ZodMiniType<Reply>,
): Promise<Reply> {
  const reply = await model({
    name,
    schema: z.toJSONSchema(shape),
    messages: [{ role: "user", content }],
    maxTokens: 32_000,
  });
  if (reply.kind !== "value") throw new Error(`The plain prompt failed (${failureKey(reply)})`);
  return shape.parse(parseReply(reply.value));
}
