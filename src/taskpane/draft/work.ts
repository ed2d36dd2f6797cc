import type { Placing } from "../../core/proposal/place-clause.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { inBothLanguages } from "../../features/edit/index.ts";
import { recording } from "../../model/calls.ts";
import type { RunRole } from "../../model/role.ts";
import { runLocally } from "../../model/run-locally.ts";

export { tailor } from "../../features/draft/index.ts";
export { planInsertion } from "../../features/draft/insertion.ts";
export { insertOwn } from "../../features/draft/own/insert-own.ts";
export { keptFrom } from "../../features/draft/own/kept.ts";

export const withTwins = (
  proposed: Proposed,
  placing: Placing,
  run: RunRole | undefined,
  signal: AbortSignal,
): Promise<Proposed> =>
  inBothLanguages(proposed, recording(run ?? runLocally(undefined), [], signal), placing);
