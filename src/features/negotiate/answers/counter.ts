import { passageOf, type Snapshot } from "../../../core/document/snapshot.ts";
import { refuse } from "../../../core/edit/outcome.ts";
import { wordingOf, type VerifiedEdit } from "../../../core/edit/verify.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { isProposal } from "../../../core/proposal/gate.ts";
import { hintsAtFallback } from "../../../core/proposal/gates/leaks.ts";
import type { Proposed } from "../../../core/proposal/proposal.ts";
import { recording } from "../../../model/calls.ts";
import type { Outcome } from "../../../model/outcome.ts";
import type { RunRole } from "../../../model/role.ts";
import { draftCriticised, inBothLanguages } from "../../edit/index.ts";

export interface CounterRequest {
  readonly snapshot: Snapshot;
  readonly blocks: readonly number[];
  /** What the clause should now provide. Its values count as sourced. */
  readonly instruction: string;
  /** More for the drafter to know. A value that comes from here alone needs the lawyer's tick. */
  readonly background: string;
  /** Wording that the lawyer has already stood behind. */
  readonly earlier: string;
  readonly language: LanguageCode;
}

/** The drafter is told of one concession and no other, so it has no later fallback to give away. */
export async function draftCounter(
  { snapshot, blocks, instruction, background, earlier, language }: CounterRequest,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposed>> {
  const selection = { snapshot, blocks: blocks.flatMap((index) => snapshot.blocks[index] ?? []) };
  const drafted = await draftCriticised(
    { ...selection, instruction, language, confirmed: [earlier], guidance: background },
    run,
    signal,
  );
  if (drafted.kind !== "value") return drafted;
  const hints = (edit: VerifiedEdit): boolean =>
    hintsAtFallback(
      [wordingOf(edit), ...edit.added.map(({ text }) => text)].join("\n"),
      passageOf(selection.blocks),
    );
  const proposals = drafted.value.proposals.map((one) =>
    !isProposal(one)
      ? one
      : one.edits.some(hints)
        ? refuse("private")
        : { ...one, asked: undefined },
  );
  const value = { note: drafted.value.note, proposals };
  return { ...drafted, value: await inBothLanguages(value, recording(run, [], signal)) };
}

/** The words of a request to meet a condition from a rehearsal. The condition is a model's, so it is no source of values. */
export function counterMeeting(
  condition: string,
  us: string,
): Pick<CounterRequest, "instruction" | "background" | "earlier"> {
  return {
    instruction: `We act for ${us}, and have changed this clause. Keep our change, and reword it as little as will meet the condition that follows.`,
    background: `The condition on which the other side might agree: ${condition}`,
    earlier: "",
  };
}

/** The words of a request to answer their change with one position of the playbook. */
export function counterWith(
  position: string,
  us: string,
  earlier: string,
): Pick<CounterRequest, "instruction" | "background" | "earlier"> {
  return {
    instruction: `We act for ${us}. The other side has changed this clause. Keep as much of their wording as can stand, and change it so that it gives us this and concedes no more: ${position}`,
    background: earlier ? `Before their change it read: ${earlier}` : "They added the whole of it.",
    earlier,
  };
}
