import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import type { DocumentHost } from "../../core/document/host.ts";
import { blockId, type Snapshot } from "../../core/document/snapshot.ts";
import { wordingOf, type VerifiedEdit } from "../../core/edit/verify.ts";
import { applyProposals } from "../../core/proposal/apply.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import type { Proposal, Proposed } from "../../core/proposal/proposal.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { mendOf } from "../../features/edit/impact/effect.ts";
import { impactOf } from "../../features/edit/impact/impact.ts";
import { describeEffect } from "../../features/edit/impact/wording.ts";
import type { EditPlan, PlanItem } from "../../features/edit/plan/plan.ts";
import { english } from "../../locales/english.ts";
import type { Consequence, DraftedEdit, Editing, Plan, PlannedClause } from "../edit-types.ts";

export type WrittenEdit = Pick<Proposal, "dropped" | "workings" | "taken"> & DraftedEdit;

/** Only verified wording is shown: a refused edit's text may be invented. */
export function detailsOf(edit: VerifiedEdit): Record<"block" | "quote" | "replacement", string> {
  const { place, original, added } = edit;
  return {
    block: blockId(place.index),
    quote: original.replaceAll(PARAGRAPH_BREAK, "\n"),
    replacement: [wordingOf(edit), ...added.map(({ text }) => text)].join("\n"),
  };
}

/** Writes the proposals that are ready, and gives a result for each edit, and what they affect. */
export async function writeReady(
  host: DocumentHost,
  { proposals, note, needsContract }: Proposed,
): Promise<Omit<Editing, "results"> & { readonly results: readonly WrittenEdit[] }> {
  const before = await host.read();
  const written = await applyProposals(host, proposals);
  const results = written.flatMap((result, index): WrittenEdit[] => {
    const [proposal, bare] = [
      proposals[index],
      { ...result, change: index + 1, untraced: [], flips: [] },
    ];
    if (!proposal || !isProposal(proposal)) return [bare];
    const { reason, untraced, flips, dropped, workings, taken } = proposal;
    // What is said of a whole proposal stands with its first edit.
    return proposal.edits.map((edit, at) => ({
      ...{ ...bare, ...detailsOf(edit), comment: edit.comment, explanation: "" },
      ...(at === 0 && { explanation: reason, untraced, flips, dropped, workings, taken }),
    }));
  });
  const affects = consequencesOf(before, await host.read());
  return { complete: true, results, needsContract, affects, note };
}

export function consequencesOf(before: Snapshot, after: Snapshot): Consequence[] {
  const t = english();
  return impactOf(before, after).map((effect) => {
    const mend = mendOf(effect);
    return {
      kind: effect.kind,
      message: describeEffect(effect, t),
      term: "term" in effect ? effect.term : undefined,
      cited: "cited" in effect ? effect.cited : undefined,
      blocks: effect.places.map(blockId),
      edits: mend ? [detailsOf(mend)] : [],
    };
  });
}

export const plannedClauses = (snapshot: Snapshot, items: readonly PlanItem[]): PlannedClause[] =>
  items.map(({ index, lines }) => ({
    label: addressAt(snapshot, index),
    blocks: lines.map(({ block }) => block.id),
  }));

export function planResult(plan: EditPlan): Plan & Partial<Omit<EditPlan, keyof Plan>> {
  const { kind, summary, words, heading, items, needsContract, request } = plan;
  const clauses = plannedClauses(request.snapshot, items);
  return { kind, summary, words, heading, clauses, needsContract };
}
