import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";
import { editForModel } from "../../core/edit/withheld.ts";
import { isProposal } from "../../core/proposal/gate.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { faultAmong } from "../../model/redraft.ts";
import type { EditInput } from "./roles/edit.ts";

// A draft, and what is wrong with it, as a role reads them.

export type Marked = NonNullable<EditInput["draft"]>;

export const markedOf = (edit: VerifiedEdit): Marked[number] => ({
  clause: addressAt(edit.snapshot, edit.place.index).slice(0, 200),
  ...(edit.added.length > 0
    ? { quote: "", replacement: edit.added.map(({ text }) => text).join("\n") }
    : editForModel(edit)),
});

export const markedIn = ({ proposals }: Pick<Proposed, "proposals">): Marked =>
  proposals.filter(isProposal).flatMap(({ edits }) => edits.map(markedOf));

export function faultInDraft({ proposals }: Proposed): string | undefined {
  const lost = proposals
    .filter(isProposal)
    .flatMap(({ untraced }) => untraced.filter(({ change }) => change === "dropped"));
  return (
    faultAmong(
      proposals,
      "Unless you were asked to choose them, these need a working, a place in taken, or a blank, since the instruction does not give them",
    ) ??
    (lost.length > 0
      ? `These have gone. Keep them, or list them in removes if the instruction calls for that: ${lost.map(({ text }) => text).join("; ")}.`
      : undefined)
  );
}

export const sentBack = (draft: Proposed, objection: string): string =>
  `Your first draft was sent back, and none of it was used. Draft all of it again. The objection: ${objection}\nWhat passed of the first draft: ${JSON.stringify(markedIn(draft))}`;
