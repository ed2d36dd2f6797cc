import { nearestIndex } from "../../core/document/align.ts";
import { blocksAt } from "../../core/document/snapshot.ts";
import { wordingOf } from "../../core/edit/verify.ts";
import type { Proposal, Proposed } from "../../core/proposal/proposal.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { markedOf } from "./marked.ts";
import { proposeEdits } from "./propose-edits.ts";
import type { EditRequest } from "./request.ts";

export interface FollowUp extends EditRequest {
  /** Its `untraced` are the values that the lawyer has not yet confirmed. */
  readonly proposal: Proposal;
  /** True if it is already in the document, so that what follows is a further change. */
  readonly isWritten: boolean;
}

/** Goes on from a proposal of any flow. The model gets its paragraphs and wording, and none of the advice behind it. */
export function followUp(
  { proposal, isWritten, snapshot, ...request }: FollowUp,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposed>> {
  const { clause, clauseEdits = 0, untraced, asked } = proposal;
  // The edits that only make room for a new clause are code's.
  const edits = proposal.edits.slice(0, proposal.edits.length - Math.max(clauseEdits - 1, 0));
  const indexes = new Set(
    edits.flatMap((edit) => {
      const first = nearestIndex(edit.snapshot, edit.place.index, snapshot);
      const count = isWritten
        ? wordingOf(edit).split("\n").length + edit.added.length
        : blocksAt(edit.snapshot.blocks, edit.place).length;
      return Array.from({ length: count }, (_, at) => first + at);
    }),
  );
  const marked = edits.map(markedOf);
  return proposeEdits(
    {
      ...request,
      ...(isWritten ? { made: marked } : { draft: marked }),
      selection: { snapshot, blocks: snapshot.blocks.filter((_, index) => indexes.has(index)) },
      earlier: asked,
      // What it already says has been through the gates.
      confirmed: marked.map(({ replacement }) =>
        untraced.reduce((wording, { text }) => wording.replaceAll(text, " "), replacement),
      ),
      isOneChange: true,
      place:
        clause && !isWritten
          ? { after: clause.after, isFixed: clause.isFixed, topic: clause.topic }
          : undefined,
    },
    run,
    signal,
  );
}
