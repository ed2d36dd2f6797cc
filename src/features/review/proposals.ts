import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import { allVerified, verify } from "../../core/edit/verify.ts";
import { editForModel } from "../../core/edit/withheld.ts";
import { clashesAmong } from "../../core/proposal/clashes.ts";
import { placeClauses } from "../../core/proposal/place-clause.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import { ranked } from "./advice.ts";
import type { Amendment, Point, Review } from "./review.ts";
import type { ReviewInput } from "./roles/review.ts";

/** An amendment, verified and ready to show. */
export interface ReviewProposal extends Proposal {
  /** The same for as long as its wording is. */
  readonly id: string;
  readonly point: Point;
  /** The ids of points whose edits change some of the same words. */
  readonly rivals: readonly string[];
}

type IsConfirmed = (one: Pick<Proposal, "untraced">) => boolean;
const hasSources: IsConfirmed = ({ untraced }) => untraced.length === 0;

export const proposalId = (
  point: Pick<Point, "id">,
  { edits, clause }: Pick<Amendment, "edits" | "clause">,
): string => JSON.stringify([point.id, edits, clause?.text]);

/** A review's amendments, verified in its snapshot. New clauses are numbered as if all that need no tick were written together. */
export function proposalsOf(
  review: Review,
  isOffered = ({ awaits }: Point): boolean => !awaits,
  isConfirmed = hasSources,
): ReviewProposal[] {
  const { snapshot } = review;
  const all = ranked(review)
    .filter(isOffered)
    .flatMap((point) => point.amendments.map((amendment) => ({ point, amendment })));
  const together = all.flatMap(({ amendment }) =>
    amendment.clause && isConfirmed(amendment) ? amendment.clause : [],
  );
  const places = placeClauses(snapshot, together);
  const verified = all.flatMap(({ point, amendment }) => {
    const { clause } = amendment;
    const own = allVerified(amendment.edits.map((edit) => verify(snapshot, edit)));
    const placing = clause
      ? (places[together.indexOf(clause)] ?? placeClauses(snapshot, [clause])[0])
      : [];
    return "reason" in own || !placing ? [] : { point, amendment, own, placing };
  });
  const clashes = clashesAmong(verified.flatMap(({ own }) => own));
  const owners = new Map(
    verified.flatMap(({ own, point }) => own.map((edit) => [edit, point.id] as const)),
  );

  return verified.map(({ point, amendment, own, placing }) => {
    const { origin, untraced, flips, clause, taken, comment = "" } = amendment;
    return {
      ...{ point, origin, untraced, flips, clause, taken, reason: "" },
      id: proposalId(point, amendment),
      edits: [...own, ...placing].map((edit, index) =>
        index === 0 && comment ? { ...edit, comment } : edit,
      ),
      clauseEdits: placing.length,
      rivals: [
        ...new Set(
          own
            .flatMap((edit) => clashes.get(edit) ?? [])
            .flatMap((other) => owners.get(other) ?? []),
        ),
      ],
    };
  });
}

/** Why a proposal needs the lawyer first. Of two rivals, the graver goes ahead. */
export function holdOn(
  proposal: ReviewProposal,
  all: readonly ReviewProposal[],
  isConfirmed = hasSources,
): "untraced" | "overlap" | undefined {
  if (!isConfirmed(proposal)) return "untraced";
  if (proposal.rivals.length === 0) return undefined;
  const earlier = all.slice(0, all.indexOf(proposal));
  return earlier.some(
    (other) => proposal.rivals.includes(other.point.id) && !holdOn(other, earlier, isConfirmed),
  )
    ? "overlap"
    : undefined;
}

/** A point's edits as a role may read them, with no hidden text. */
export function editsOf(
  { snapshot }: Review,
  { amendments }: Point,
): ReviewInput["alreadyRaised"][number]["edits"] {
  const at = (index: number): string => addressAt(snapshot, index).slice(0, 200);
  return amendments.flatMap(({ edits, clause }) => [
    ...edits.flatMap((edit) => {
      const verdict = verify(snapshot, edit);
      return "edit" in verdict
        ? { clause: at(verdict.edit.place.index), ...editForModel(verdict.edit) }
        : [];
    }),
    ...(clause
      ? [
          {
            clause: "",
            quote: "",
            replacement: [clause.heading, clause.text].filter(Boolean).join("\n"),
          },
        ]
      : []),
  ]);
}
