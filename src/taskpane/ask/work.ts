import { ask } from "../../features/ask/index.ts";
import type { RunRole } from "../../model/role.ts";
import { runLocally } from "../../model/run-locally.ts";

/** With no model, it gives the closest clauses. */
export const answer = (
  request: Parameters<typeof ask>[0],
  run: RunRole | undefined,
  options: Parameters<typeof ask>[2],
): ReturnType<typeof ask> => ask(request, run ?? runLocally(undefined), options);
