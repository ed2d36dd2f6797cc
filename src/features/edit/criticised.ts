import { understand } from "../../core/contract/contract.ts";
import type { SentClause } from "../../core/contract/retrieval/excerpt.ts";
import { refuse } from "../../core/edit/outcome.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";
import { editForModel } from "../../core/edit/withheld.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import { groundedSentences } from "../../core/proposal/gates/prose.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { unavailable, type Outcome } from "../../model/outcome.ts";
import { faultAmong, redraftUntilPassed } from "../../model/redraft.ts";
import type { RunRole } from "../../model/role.ts";
import type { EditRequest } from "./plan/plan.ts";
import { criticRole, type CriticInput } from "./roles/critic.ts";

/** Writes one draft and gates it. On the second call, `guidance` says what was wrong with the first. */
export type Drafter = (guidance?: string) => Promise<Outcome<Proposed>>;

type Marked = CriticInput["edits"];

const MOST_EDITS = 50;
// The critic's own prompt is for a playbook, where helping the other side is a fault.
const STANDING =
  "The lawyer has decided on the change in the position, whichever party it favours. These may be only some of the paragraphs that it affects; the others are handled separately.";

/** One draft for a request, once code and the critic have had their say. */
export async function draftCriticised(
  request: EditRequest,
  clauses: readonly SentClause[],
  draft: Drafter,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposed>> {
  let first: Proposed | undefined;
  const judged = await redraftUntilPassed<Proposed, string>({
    mostDrafts: 2,
    async write(returned) {
      if (!returned) return draft();
      first = returned.draft;
      return signal?.aborted
        ? unavailable("cancelled")
        : draft(
            `Your first draft was sent back, and none of it was used. Draft all of it again. The objection: ${returned.objection}\nThe first draft: ${JSON.stringify(markedIn(first))}`,
          );
    },
    faultIn: ({ proposals }) => faultAmong(proposals, "The instruction does not account for"),
    criticise: (proposed) => objectionTo(markedIn(proposed), request, clauses, run, signal),
  });
  if (judged.kind !== "value") return judged;
  const { draft: last, objection } = judged.value;
  // A drafter that gives up has not shown that nothing needed to change.
  if (first && last.proposals.length === 0)
    return { kind: "value", value: setAside(first, last.note) };
  if (objection === undefined) return { kind: "value", value: last };
  const sources = [request.instruction, ...clauses.map(({ text }) => text)];
  const reason = groundedSentences(objection, sources, understand(request.snapshot));
  return { kind: "value", value: setAside(last, reason) };
}

const setAside = ({ proposals }: Proposed, note: string): Proposed => ({
  note,
  proposals: proposals.map((one) => (isProposal(one) ? refuse("critic") : one)),
});

const markedOf = (edit: VerifiedEdit): Marked[number] =>
  edit.added.length > 0
    ? { quote: "", replacement: edit.added.map(({ text }) => text).join("\n") }
    : editForModel(edit);

const markedIn = ({ proposals }: Proposed): Marked =>
  proposals.filter(isProposal).flatMap(({ edits }) => edits.map(markedOf));

/** The value is undefined where the critic passes every edit. */
async function objectionTo(
  edits: Marked,
  { instruction, language }: EditRequest,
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
