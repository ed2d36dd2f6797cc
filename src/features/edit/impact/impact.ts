import type { Snapshot } from "../../../core/document/snapshot.ts";
import { definitionEffects } from "./definitions.ts";
import type { Effect } from "./effect.ts";
import { referenceEffects } from "./references.ts";
import { revisionOf } from "./revision.ts";
import { twinEffects } from "./twins.ts";

/** What else needs a look, now that the document has gone from `before` to `after`. */
export function impactOf(before: Snapshot, after: Snapshot): Effect[] {
  if (before === after) return [];
  const revision = revisionOf(before, after);
  return [...referenceEffects(revision), ...twinEffects(revision), ...definitionEffects(revision)];
}
