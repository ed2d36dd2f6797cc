import type { SentClause } from "../../core/contract/retrieval/excerpt.ts";
import type { Selection } from "../../core/document/host.ts";
import { blocksAt, passageOf } from "../../core/document/snapshot.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { refuseOverlaps } from "../../core/edit/overlap.ts";
import { verify, type Verdict } from "../../core/edit/verify.ts";
import { flipsIn, type Flip } from "../../core/gates/flips.ts";
import { joinHalves } from "../../core/gates/halves.ts";
import { repeatsPrivateText } from "../../core/gates/leaks.ts";
import { untracedValues, type UntracedValue } from "../../core/gates/values.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { NewClause } from "../../core/review/assessment.ts";
import { MAX_INSTRUCTION_LENGTH } from "../fields.ts";
import { unavailable, type Outcome } from "../outcome.ts";
import type { RunRole } from "../role.ts";
import { editRole } from "../roles/edit.ts";

export interface EditRequest {
  readonly selection: Selection;
  readonly instruction: string;
  readonly language: LanguageCode;
  /** Values that the lawyer allows beforehand. They are not sent to the model. */
  readonly confirmed?: readonly string[];
  /** The selected paragraphs as the model may see them. By default it sees them whole. */
  readonly sent?: readonly SentClause[];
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

/** Sends the selected paragraphs, and no others, and verifies each edit that comes back. */
export async function proposeEdits(
  { selection, instruction, language, confirmed = [], sent, guidance }: EditRequest,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposals>> {
  const clauses =
    sent ?? selection.blocks.map(({ id, label, text }) => ({ block: id, label, text }));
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

function verifyWithin({ snapshot, blocks }: Selection, edit: Edit): Verdict {
  const verdict = verify(snapshot, edit);
  if (verdict.status === "refused") return verdict;
  // The lawyer asked for a change, and a bare comment is not one.
  if (verdict.edit.changes.length === 0) return refuse("unchanged");
  const strays = blocksAt(snapshot.blocks, verdict.edit.place).some(
    (block) => block.text.trim() !== "" && !blocks.includes(block),
  );
  return strays ? refuse("out-of-scope") : verdict;
}
