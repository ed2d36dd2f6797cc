import * as z from "zod/mini";
import { Failure, unavailable, Usage } from "./outcome.ts";
import type { RunRole } from "./role.ts";

/** What the server tells the pane about its model. It never includes the key. */
export const AiStatus = z.object({
  ai: z.nullable(
    z.object({ model: z.string(), host: z.string(), local: z.boolean(), concurrency: z.number() }),
  ),
});
export type AiStatus = z.infer<typeof AiStatus>;

/** Runs roles on a Verbatim server. */
export function runRemotely(origin: string): RunRole {
  return async (role, input, signal) => {
    let body: unknown;
    try {
      const response = await fetch(`${origin}/v1/roles/${role.name}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(role.input.parse(input)),
        signal,
      });
      body = await response.json();
    } catch (error) {
      if (signal?.aborted) return unavailable("cancelled");
      if (error instanceof TypeError || error instanceof SyntaxError) return unavailable("network");
      throw error;
    }
    const outcome = z
      .union([z.object({ kind: z.literal("value"), value: role.output }), Failure])
      .safeParse(body);
    const cost = z.object({ usage: Usage }).safeParse(body).data;
    return outcome.success ? { ...outcome.data, ...cost } : unavailable("server");
  };
}
