import { plainEdit } from "../../core/edit/plain-edit.ts";
import { mirrorEach } from "../edit/index.ts";
import { proposalId, proposalsOf } from "./proposals.ts";
import type { Amendment, Point } from "./review.ts";
import type { Reviewing } from "./reviewing.ts";

/** In a bilingual contract, completes each amendment in the other language, before Check and the critic read it. */
export async function amendBothLanguages(work: Reviewing): Promise<void> {
  if (work.contract.sides.length === 0) return;
  const proposals = proposalsOf(work.review, ({ awaits }) => awaits === "critic");
  const mirrored = await mirrorEach(proposals, work.ask, work.review.retainer);
  const completed = (point: Point, amendment: Amendment): Amendment => {
    const both = mirrored[proposals.findIndex(({ id }) => id === proposalId(point, amendment))];
    if (!both) return amendment;
    const { edits, clause, clauseEdits = 0, untraced } = both;
    const own = edits.slice(0, edits.length - clauseEdits);
    return {
      ...amendment,
      clause,
      untraced,
      edits: own.map((one) => plainEdit({ ...one, comment: "" })),
    };
  };
  work.update({
    points: work.review.points.map((point) => ({
      ...point,
      amendments: point.amendments.map((one) => completed(point, one)),
    })),
  });
}
