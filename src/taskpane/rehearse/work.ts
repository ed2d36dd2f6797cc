import type { Markup } from "../../core/document/markup.ts";
import { oursIn } from "../../features/negotiate/changes/changes.ts";
import type { Issue } from "../../features/negotiate/index.ts";
import { asksToRehearse, rehearse } from "../../features/rehearse/index.ts";
import type { Rehearsal, Script } from "../../features/rehearse/rehearsal.ts";
import type { Call } from "../../model/calls.ts";
import type { RunRole } from "../../model/role.ts";

export { materialFor } from "../../features/rehearse/index.ts";

/** Our side's authors in the document as it now is, and what they ask for. */
export function asksIn(
  named: readonly string[],
  received: Markup,
  now: Markup,
): { readonly ours: readonly string[]; readonly all: readonly Issue[] } {
  const ours = oursIn({ ours: named, received }, now);
  return { ours, all: asksToRehearse(now, ours) };
}

export function perform(
  script: Script,
  run: RunRole,
  options: { readonly concurrency: number; readonly signal: AbortSignal },
  onUpdate: (soFar: Rehearsal, calls: readonly Call[]) => void,
): ReturnType<typeof rehearse> {
  const calls: Call[] = [];
  return rehearse(script, run, {
    ...options,
    calls,
    onUpdate(soFar) {
      onUpdate(soFar, calls);
    },
  });
}
