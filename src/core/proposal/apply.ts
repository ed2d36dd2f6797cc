import type { ApplyResult, DocumentHost } from "../document/host.ts";
import { refuse, type Refusal } from "../edit/outcome.ts";
import type { Verdict } from "../edit/verify.ts";
import type { Proposal } from "./proposal.ts";

/**
 * Gives a result for each, in order. A proposal's edits are written together or not at all, and
 * never while it has a value that the lawyer has not confirmed.
 */
export async function applyProposals(
  host: DocumentHost,
  proposals: readonly (Pick<Proposal, "edits" | "untraced"> | Refusal)[],
): Promise<ApplyResult[]> {
  const groups = proposals.map((one) =>
    "status" in one ? one : one.untraced.length > 0 ? refuse("untraced") : one.edits,
  );
  const results = (
    await host.apply(groups.flatMap((one) => ("status" in one ? [] : [one])))
  ).values();
  return groups.map((one) => ("status" in one ? one : (results.next().value ?? refuse("stopped"))));
}

/** A plain list of edits is one proposal each. */
export const applyEach = (
  host: DocumentHost,
  verdicts: readonly Verdict[],
): Promise<ApplyResult[]> =>
  applyProposals(
    host,
    verdicts.map((one) => ("edit" in one ? { edits: [one.edit], untraced: [] } : one)),
  );
