import * as z from "zod/mini";
import { holdOn, proposalsOf } from "../../src/features/review/proposals.ts";
import { reviewReport } from "../../src/features/review/report.ts";
import type { Review } from "../../src/features/review/review.ts";
import { nameOf } from "../../src/model/fields.ts";
import type { Model } from "../../src/model/model.ts";
import { askPlainly } from "../plain-prompt.ts";
import { papersOf, type Matter } from "./matters.ts";
import { markedUp, placedByHand, PlainEdits, type WorkProduct } from "./work-product.ts";

/** The client's report and the redline, with every value that waits for a tick confirmed. */
export function fromVerbatim(review: Review): WorkProduct {
  const proposals = proposalsOf(review, undefined, () => true);
  // The changes stand in for the report's list of their wording.
  const { facts, notes, sections, legend } = reviewReport(review, new Date(0), []);
  const lines = sections
    .filter(({ only }) => only !== "spreadsheet")
    .flatMap(({ heading, columns, rows, isWide, isProse, isPlain }) => [
      `\n### ${heading}`,
      ...rows.map(({ cells }, index) =>
        isWide || isProse
          ? [
              `\n**${index + 1}. ${cells[0]}**`,
              cells[1],
              ...cells.flatMap((text, at) => (at > 1 && text ? `${columns[at]}: ${text}` : [])),
            ].join("\n")
          : `${isPlain ? "" : `${index + 1}. `}${cells.filter(Boolean).join(": ")}`,
      ),
    ]);
  return {
    // The date is the run's, and the plain prompt gives none.
    memo: [
      legend,
      ...facts
        .filter(([, value]) => value)
        .slice(0, -1)
        .map((fact) => fact.join(": ")),
      "",
      ...notes,
      ...lines,
    ].join("\n"),
    changes: proposals
      .filter((one) => !holdOn(one, proposals, () => true))
      .map(({ edits }) => ({ edits: markedUp(edits), comment: edits[0]!.comment })),
    coverNote: review.coverNote ?? "",
  };
}

const PlainReply = z.strictObject({
  memo: z.string(),
  changes: z.array(
    z.strictObject({
      edits: PlainEdits,
      comment: z.string(),
    }),
  ),
  coverNote: z.string(),
});

/** All the papers, and a request for all that Verbatim hands in. */
export async function fromPlainPrompt(matter: Matter, model: Model): Promise<WorkProduct> {
  const { snapshot, retainer } = matter;
  const content = `${papersOf(matter)}

# Your task

You are a senior lawyer. Review this contract for our client, following its instructions and any playbook. Reply in JSON with:
- memo: your memo to the client, in ${nameOf(retainer.language)}. Say whether to sign, rank the issues, and give what must be escalated and any questions for the client.
- changes: the exact changes to make to the contract, in its language. Each has its edits (the clause, the words to replace copied exactly, and the words that replace them; to add text, quote the words before it and repeat them) and a margin comment for the other side.
- coverNote: a note to the other side's lawyer, to go with the mark-up.`;
  const { memo, changes, coverNote } = await askPlainly(model, "plain", content, PlainReply);
  return {
    memo,
    coverNote,
    changes: changes.map(({ edits, comment }) => ({
      comment,
      edits: placedByHand(snapshot, edits),
    })),
  };
}
