import type { Selection } from "../../core/document/host.ts";
import { passageOf } from "../../core/document/snapshot.ts";
import { wordingOf } from "../../core/edit/verify.ts";
import { textForModel } from "../../core/edit/withheld.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { gate } from "../../core/proposal/gate.ts";
import { repeatsPrivateText } from "../../core/proposal/gates/leaks.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { unavailable, type Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { editRole } from "./roles/edit.ts";

export interface SelectionRequest {
  readonly selection: Selection;
  readonly instruction: string;
  readonly language: LanguageCode;
  /** Values that the lawyer allows beforehand. They are not sent to the model. */
  readonly confirmed?: readonly string[];
  /** Goes to the model after the instruction, but is not a source of values. */
  readonly guidance?: string;
}

/** Where the two do not fit, the guidance is cut and never the instruction. */
export const guided = (instruction: string, guidance?: string): string =>
  guidance
    ? `${instruction}\n\n${guidance}`.slice(0, Math.max(MAX_INSTRUCTION_LENGTH, instruction.length))
    : instruction;

/** Sends what can be seen of the selected paragraphs, and no others, and verifies each edit that comes back. */
export async function proposeEdits(
  { selection, instruction, language, confirmed = [], guidance }: SelectionRequest,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposed>> {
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
  const suggestions = edits.map(({ reason, ...edit }) => ({ edits: [edit], reason: reason ?? "" }));
  const proposals = gate(suggestions, {
    snapshot: selection.snapshot,
    scope: selection.blocks,
    sources: [instruction, ...confirmed],
    isSafeComment: (edit, reason) =>
      edit.comment !== reason.trim() &&
      !repeatsPrivateText(
        edit.comment,
        instruction,
        `${passageOf(selection.blocks)}\n${wordingOf(edit)}`,
      ),
  });
  return { kind: "value", value: { proposals, note: note ?? "" } };
}
