import type { Selection } from "../../core/document/host.ts";
import { blocksAt, passageOf } from "../../core/document/snapshot.ts";
import type { ReplaceEdit } from "../../core/edit/edit.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { refuseOverlaps } from "../../core/edit/overlap.ts";
import type { Verdict } from "../../core/edit/verify.ts";
import { textForModel, verifyAsSent } from "../../core/edit/withheld.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { flipsIn, type Flip } from "../../core/proposal/gates/flips.ts";
import { joinHalves } from "../../core/proposal/gates/halves.ts";
import { repeatsPrivateText } from "../../core/proposal/gates/leaks.ts";
import { untracedValues, type UntracedValue } from "../../core/proposal/gates/values.ts";
import type { NewClause } from "../../core/proposal/place-clause.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { unavailable, type Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { editRole } from "./roles/edit.ts";

export interface EditRequest {
  readonly selection: Selection;
  readonly instruction: string;
  readonly language: LanguageCode;
  /** Values that the lawyer allows beforehand. They are not sent to the model. */
  readonly confirmed?: readonly string[];
  /** Goes to the model after the instruction, but is not a source of values. */
  readonly guidance?: string;
}

export interface Proposal {
  readonly verdict: Verdict;
  /** The model's reason. It is for our side, and is never written to the document. */
  readonly explanation: string;
  /** The edit may not be written until the lawyer has confirmed each of these. */
  readonly untraced: readonly UntracedValue[];
  readonly flips: readonly Flip[];
  /** Set for a new clause, whose place and number follow the document. */
  readonly clause?: NewClause;
}

export interface Proposals {
  readonly proposals: readonly Proposal[];
  readonly note: string;
}

/** Where the two do not fit, the guidance is cut and never the instruction. */
export const guided = (instruction: string, guidance?: string): string =>
  guidance
    ? `${instruction}\n\n${guidance}`.slice(0, Math.max(MAX_INSTRUCTION_LENGTH, instruction.length))
    : instruction;

/** Sends what can be seen of the selected paragraphs, and no others, and verifies each edit that comes back. */
export async function proposeEdits(
  { selection, instruction, language, confirmed = [], guidance }: EditRequest,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposals>> {
  const clauses = selection.blocks.map((block) => ({
    block: block.id,
    label: block.label,
    text: textForModel(selection.snapshot, block),
  }));
  const input = editRole.input.safeParse({
    instruction: guided(instruction, guidance),
    clauses,
    language,
  });
  if (!input.success) return unavailable("too-long");
  const reply = await run(editRole, input.data, signal);
  if (reply.kind !== "value") return reply;

  const { edits, note } = reply.value;
  const verdicts = refuseOverlaps(
    edits.map(({ block, quote, replacement, comment, reason }) => {
      const shared = `${passageOf(selection.blocks)}\n${replacement}`;
      const leaks = repeatsPrivateText(comment ?? "", instruction, shared) || comment === reason;
      return verifyWithin(selection, {
        block,
        quote,
        replacement,
        comment: leaks ? null : comment,
      });
    }),
  );
  const proposals = joinHalves(verdicts).flatMap((verdict, index): Proposal | [] => {
    if (!verdict) return [];
    const edit = verdict.status === "verified" ? verdict.edit : undefined;
    return {
      verdict,
      explanation: edits[index]?.reason ?? "",
      untraced: edit ? untracedValues(edit, [instruction, ...confirmed]) : [],
      flips: edit ? flipsIn(edit) : [],
    };
  });
  return { kind: "value", value: { proposals, note: note ?? "" } };
}

function verifyWithin({ snapshot, blocks }: Selection, edit: ReplaceEdit): Verdict {
  const verdict = verifyAsSent(snapshot, blocks, edit);
  if (verdict.status === "refused") return verdict;
  // The lawyer asked for a change, and a bare comment is not one.
  if (verdict.edit.changes.length === 0) return refuse("unchanged");
  const strays = blocksAt(snapshot.blocks, verdict.edit.place).some(
    (block) => block.text.trim() !== "" && !blocks.includes(block),
  );
  return strays ? refuse("out-of-scope") : verdict;
}

export const proposedIn = ({ proposals, note }: Proposals): Proposed => ({
  proposals: proposals.flatMap(({ verdict, explanation, ...remarks }) =>
    "edit" in verdict
      ? { ...remarks, edits: [verdict.edit], origin: "ai", reason: explanation }
      : [],
  ),
  setAside: proposals.flatMap(({ verdict }) => ("reason" in verdict ? verdict.reason : [])),
  note,
});
