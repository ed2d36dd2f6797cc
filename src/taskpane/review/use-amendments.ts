import { useMemo } from "react";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { ReportedAmendment } from "../../features/review/amendment-wording.ts";
import type { ReviewProposal } from "../../features/review/proposals.ts";
import type { Review } from "../../features/review/review.ts";
import { createCard, isOpen, isWritten, unconfirmedValues } from "../cards/card.ts";
import { useDeck, type Deck } from "../cards/use-deck.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { REVIEW } from "./use-review.ts";

export interface Amendments {
  readonly deck: Deck;
  /** By the id of its card. */
  readonly proposals: ReadonlyMap<string, ReviewProposal>;
}

/** A card for each amendment that is on offer. */
export function useAmendments(review: Review): Amendments {
  const { now, last: all } = useWorked(worker.review.offeredIn, [review]);
  const [proposals, dealt] = useMemo(
    () =>
      [
        new Map(all?.map((one) => [one.id, one])),
        all?.map((one) => createCard(one, one.id)),
      ] as const,
    [all],
  );
  const deck = useDeck(`${REVIEW}.deck`, dealt);
  return { deck: { ...deck, isCurrent: deck.isCurrent && now !== undefined }, proposals };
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
