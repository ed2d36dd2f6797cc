import { useMemo } from "react";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { ReportedAmendment } from "../../features/review/amendment-wording.ts";
import { proposalsOf, type ReviewProposal } from "../../features/review/proposals.ts";
import type { Review } from "../../features/review/review.ts";
import { createCard, isOpen, isWritten, unconfirmedValues } from "../cards/card.ts";
import { useDeck, type Deck } from "../cards/use-deck.ts";
import { REVIEW } from "./use-review.ts";

export interface Amendments {
  readonly deck: Deck;
  /** By the id of its card. */
  readonly proposals: ReadonlyMap<string, ReviewProposal>;
}

/** A card for each amendment, once the critic has passed it and its comment has come. */
export function useAmendments(review: Review): Amendments {
  const [proposals, dealt] = useMemo(() => {
    const all = proposalsOf(
      review,
      ({ awaits, amendments }) =>
        !awaits &&
        (review.gaps.outward !== "waiting" ||
          amendments.some(({ comment }) => comment !== undefined)),
    );
    return [
      new Map(all.map((one) => [one.id, one])),
      all.map((one) => createCard(one, one.id)),
    ] as const;
  }, [review]);
  return { deck: useDeck(`${REVIEW}.deck`, dealt), proposals };
}

/** The amendments as the lawyer has left them, and as the document now bears them out. */
export const reportedIn = ({ deck, proposals }: Amendments, now: Snapshot): ReportedAmendment[] =>
  deck.cards.map((card) => ({
    point: proposals.get(card.saved.id)?.point.id ?? "",
    edits: card.edits,
    untraced: unconfirmedValues(card.saved),
    ...(isOpen(card)
      ? { state: "proposed" }
      : isWritten(card)
        ? { state: "made" }
        : { state: "changed", now }),
  }));
