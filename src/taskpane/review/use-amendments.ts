import { useEffect, useEffectEvent, useMemo } from "react";
import {
  placed,
  privateTextsFor,
  proposalsOf,
  standsIn,
  type Proposal,
} from "../../ai/workflows/review/proposals.ts";
import type { Review } from "../../ai/workflows/review/review.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { leaks } from "../../core/gates/leaks.ts";
import { secretsAround } from "../../core/review/secrets.ts";
import { createCard, refresh, type Card } from "../cards/cards.ts";
import { useCards, type Cards } from "../cards/use-cards.ts";
import type { Workspace } from "../workspace.ts";
import type { SavedReview } from "./saved-review.ts";

export interface Amendments {
  readonly deck: Cards;
  /** Those not dismissed, as the lawyer has left them. */
  readonly proposals: readonly Proposal[];
}

function cardFor(proposal: Proposal, review: Review, { keepsStyle }: Workspace): Card {
  const { edit, sources, key, clause } = proposal;
  const secrets = privateTextsFor(review, proposal);
  return {
    ...createCard(edit, sources.some(({ by }) => by === "ai") ? "byAi" : "byPlaybook", {
      untraced: sources.flatMap(({ untraced }) => untraced),
      flips: [...new Set(sources.flatMap(({ flips }) => flips))],
    }),
    key,
    givesAway: (comment, now) => leaks(comment, secretsAround(now, secrets)),
    clause: clause && {
      text: clause.text,
      placeIn: (snapshot, text) => placed(snapshot, { ...clause, text }, { keepsStyle }),
    },
  };
}

/** A card for each amendment that the document does not yet hold. A card keeps what the lawyer did to it as more results come. */
export function useAmendments(
  { review, dismissed }: SavedReview,
  snapshot: Snapshot,
  workspace: Workspace,
  onError: (error: unknown) => void,
): Amendments {
  const deck = useCards(workspace.host, onError);
  const { sync, change } = deck;
  const all = useMemo(() => proposalsOf(review), [review]);
  const wanted = useMemo(() => all.filter(({ key }) => !dismissed.includes(key)), [all, dismissed]);

  const deal = useEffectEvent((): void => {
    change((cards) =>
      wanted.flatMap((proposal) => {
        const old = cards.find(({ key }) => key === proposal.key);
        return (
          old ??
          (standsIn(snapshot, proposal.edit, proposal.clause)
            ? []
            : refresh(cardFor(proposal, review, workspace), snapshot))
        );
      }),
    );
  });
  useEffect(() => {
    deal();
  }, [wanted]);
  useEffect(() => {
    sync(snapshot);
  }, [sync, snapshot]);

  const proposals = wanted.map((proposal) => {
    const card = deck.cards.find(({ key }) => key === proposal.key);
    if (!card) return proposal;
    const [first, ...others] = proposal.sources;
    const untraced = card.untraced.filter(({ text }) => !card.confirmed.includes(text));
    return { ...proposal, edit: card.edit, sources: [{ ...first, untraced }, ...others] as const };
  });
  return { deck, proposals };
}
