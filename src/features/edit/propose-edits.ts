import type { Selection } from "../../core/document/host.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { recording } from "../../model/calls.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { inBothLanguages } from "./bilingual/both-languages.ts";
import { draftEdits, type Drafting } from "./draft-edits.ts";
import { faultInDraft, sentBack } from "./marked.ts";
import { withGathered } from "./request.ts";

export interface SelectionRequest extends Omit<Drafting, "snapshot" | "blocks"> {
  readonly selection: Selection;
}

const readyIn = ({ proposals }: Proposed): number =>
  proposals.filter((one) => isProposal(one) && one.untraced.length === 0).length;

/** Edits to the selected paragraphs, and in a bilingual contract to their counterparts. */
export async function proposeEdits(
  request: SelectionRequest,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposed>> {
  const drafted = await betterDraft(request, run, signal);
  return drafted.kind === "value"
    ? {
        ...drafted,
        value: await inBothLanguages(drafted.value, recording(run, [], signal), request),
      }
    : drafted;
}

/** A draft that code finds fault with is written once more, and the better one stands. */
async function betterDraft(
  { selection, ...request }: SelectionRequest,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposed>> {
  const drafting = await withGathered({ ...request, ...selection }, run, signal);
  const first = await draftEdits(drafting, run, signal);
  const fault = first.kind === "value" ? faultInDraft(first.value) : undefined;
  if (first.kind !== "value" || fault === undefined || signal?.aborted) return first;
  const second = await draftEdits(
    { ...drafting, guidance: sentBack(first.value, fault) },
    run,
    signal,
  );
  const isBetter =
    second.kind === "value" &&
    second.value.proposals.some(isProposal) &&
    (faultInDraft(second.value) === undefined || readyIn(second.value) >= readyIn(first.value));
  return isBetter ? second : first;
}
