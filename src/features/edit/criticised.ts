import { understand } from "../../core/contract/contract.ts";
import { blockIndex } from "../../core/document/snapshot.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import { groundedSentences } from "../../core/proposal/gates/prose.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { sentOf } from "../../core/source/sent.ts";
import { unavailable, type Outcome } from "../../model/outcome.ts";
import { redraftUntilPassed } from "../../model/redraft.ts";
import type { RunRole } from "../../model/role.ts";
import { clausesOf, contextOf, draftEdits, type Drafting } from "./draft-edits.ts";
import { faultInDraft, markedIn, sentBack } from "./marked.ts";
import { criticRole, type CriticInput } from "./roles/critic.ts";

interface Objection {
  readonly reason: string;
  /** True if what was drafted is sound, and only not all that was asked. */
  readonly fallsShort?: boolean;
}

/** One draft for a request, once code and the critic have had their say. */
export async function draftCriticised(
  drafting: Drafting,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposed>> {
  const { snapshot, instruction, guidance, language, client, made } = drafting;
  const context = contextOf(drafting);
  const brief: Omit<CriticInput, "edits"> = {
    instruction: [instruction, guidance].filter(Boolean).join("\n"),
    clauses: [
      ...context,
      ...clausesOf(drafting).filter((own) => !context.some(({ block }) => block === own.block)),
    ].sort((a, b) => blockIndex(a.block) - blockIndex(b.block)),
    sources: sentOf(drafting.sources),
    ...{ made, language, weActFor: client || undefined },
  };
  let first: Proposed | undefined;
  const judged = await redraftUntilPassed<Proposed, Objection>({
    mostDrafts: 2,
    async write(returned) {
      first = returned?.draft;
      const again = returned && sentBack(returned.draft, returned.objection.reason);
      return signal?.aborted
        ? unavailable("cancelled")
        : draftEdits(
            { ...drafting, guidance: [guidance, again].filter(Boolean).join("\n") },
            run,
            signal,
          );
    },
    faultIn(draft) {
      const reason = faultInDraft(draft);
      return reason === undefined ? undefined : { reason };
    },
    criticise: (draft) => objectionTo({ ...brief, edits: markedIn(draft) }, run, signal),
  });
  if (judged.kind !== "value") return judged;
  const { draft: last, objection } = judged.value;
  // A drafter that gives up has not shown that nothing needed to change.
  if (first && last.proposals.length === 0)
    return { kind: "value", value: { ...last, proposals: setAside(first) } };
  if (objection === undefined) return { kind: "value", value: last };
  const sources = [instruction, ...brief.clauses.map(({ text }) => text)];
  const reason = groundedSentences(
    objection.reason,
    sources,
    understand(snapshot),
    drafting.sources,
  );
  return {
    kind: "value",
    value: objection.fallsShort
      ? { ...last, note: [last.note, reason].filter(Boolean).join("\n") }
      : { ...last, note: reason, proposals: setAside(last) },
  };
}

const setAside = ({ proposals }: Proposed): Proposed["proposals"] =>
  proposals.map((one) => (isProposal(one) ? refuse("critic") : one));

/** The value is undefined where the critic passes the draft. */
async function objectionTo(
  unchecked: CriticInput,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Objection | undefined>> {
  if (unchecked.edits.length === 0) return { kind: "value", value: undefined };
  if (signal?.aborted) return unavailable("cancelled");
  const input = criticRole.input.safeParse(unchecked);
  if (!input.success) return unavailable("too-long");
  const reply = await run(criticRole, input.data, signal);
  if (reply.kind !== "value") return reply;
  const { verdict, reason } = reply.value;
  return {
    kind: "value",
    value:
      verdict === "pass"
        ? undefined
        : { reason: reason ?? verdict, fallsShort: verdict === "falls-short" },
  };
}
