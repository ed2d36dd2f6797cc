import { understand } from "../../core/contract/contract.ts";
import type { SentClause } from "../../core/contract/retrieval/excerpt.ts";
import { refuse } from "../../core/edit/outcome.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";
import { editForModel } from "../../core/edit/withheld.ts";
import { groundedSentences } from "../../core/proposal/gates/prose.ts";
import { unavailable, type Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { refusalFault, withSecondDraft } from "../../model/second-draft.ts";
import type { WholeRequest } from "./plan/plan.ts";
import type { Proposal, Proposals } from "./propose-edits.ts";
import { criticRole, type CriticInput } from "./roles/critic.ts";

/** Writes one draft and gates it. On the second call, `guidance` says what was wrong with the first. */
export type Drafter = (guidance?: string) => Promise<Outcome<Proposals>>;

type Marked = CriticInput["edits"];

const MOST_EDITS = 50;
// The critic's own prompt is for a playbook, where helping the other side is a fault.
const STANDING =
  "The lawyer has decided on the change in the position, whichever party it favours. These may be only some of the paragraphs that it affects; the others are handled separately.";

/** One draft for a request, once code and the critic have had their say. */
export async function draftCriticised(
  request: WholeRequest,
  clauses: readonly SentClause[],
  draft: Drafter,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposals>> {
  const first = await draft();
  if (first.kind !== "value") return first;
  const judged = await withSecondDraft(first.value, {
    faultIn,
    criticise: (proposals) => objectionTo(markedIn(proposals), request, clauses, run, signal),
    redraft: async (proposals, objection) =>
      signal?.aborted
        ? unavailable("cancelled")
        : draft(
            `Your first draft was sent back, and none of it was used. Draft all of it again. The objection: ${objection}\nThe first draft: ${JSON.stringify(markedIn(proposals))}`,
          ),
  });
  if (judged.kind !== "value") return judged;
  const { draft: last, objection } = judged.value;
  // A drafter that gives up has not shown that nothing needed to change.
  if (last.proposals.length === 0)
    return { kind: "value", value: setAside(first.value, last.note) };
  if (objection === undefined) return { kind: "value", value: last };
  const sources = [request.instruction, ...clauses.map(({ text }) => text)];
  const reason = groundedSentences(objection, sources, understand(request.snapshot));
  return { kind: "value", value: setAside(last, reason) };
}

const setAside = ({ proposals }: Proposals, note: string): Proposals => ({
  note,
  proposals: proposals.map(({ verdict }): Proposal => ({
    verdict: verdict.status === "refused" ? verdict : refuse("critic"),
    explanation: "",
    untraced: [],
    flips: [],
  })),
});

const markedOf = (edit: VerifiedEdit): Marked[number] =>
  edit.added.length > 0
    ? { quote: "", replacement: edit.added.map(({ text }) => text).join("\n") }
    : editForModel(edit);

const markedIn = ({ proposals }: Proposals): Marked =>
  proposals.flatMap(({ verdict }) => (verdict.status === "verified" ? markedOf(verdict.edit) : []));

/** What code holds against a draft, in words for the model. */
function faultIn({ proposals }: Proposals): string | undefined {
  const reasons = proposals.flatMap(({ verdict }) => ("reason" in verdict ? verdict.reason : []));
  if (reasons.length > 0) return refusalFault(reasons);
  const invented = proposals
    .flatMap(({ untraced }) => untraced)
    .flatMap(({ text, change }) => (change === "added" ? text : []));
  return invented.length > 0
    ? `The instruction does not account for: ${invented.join("; ")}.`
    : undefined;
}

/** The value is undefined where the critic passes every edit. */
async function objectionTo(
  edits: Marked,
  { instruction, language }: WholeRequest,
  clauses: readonly SentClause[],
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<string | undefined>> {
  for (let from = 0; from < edits.length; from += MOST_EDITS) {
    if (signal?.aborted) return unavailable("cancelled");
    const input = criticRole.input.safeParse({
      parties: { weActFor: [], otherSide: [] },
      rule: {
        title: "The lawyer's request",
        position: instruction,
        fallbacks: [],
        mayBeAbsent: false,
      },
      instructions: STANDING,
      clauses,
      edits: edits.slice(from, from + MOST_EDITS),
      language,
    });
    if (!input.success) return unavailable("too-long");
    const reply = await run(criticRole, input.data, signal);
    if (reply.kind !== "value") return reply;
    const { verdict, reason } = reply.value;
    if (verdict !== "pass") return { kind: "value", value: reason ?? verdict };
  }
  return { kind: "value", value: undefined };
}
