import { useEffect, useEffectEvent, useMemo } from "react";
import { verifiedIn } from "../../features/negotiate/advice/gated.ts";
import { createCard, isWritten, type SavedCard } from "../cards/card.ts";
import { useDeck, type Deck } from "../cards/use-deck.ts";
import { ADVISING, type Negotiation } from "./negotiation.ts";

/** The card of the counter that is drafted for an issue, if there is one. */
export function useDraftedCounter(id: string, { round, answer }: Negotiation): Deck {
  const { counter, comment = "" } = round.drafts?.[id] ?? {};
  const { snapshot } = round.received;
  const dealt = useMemo((): SavedCard[] => {
    const edits = verifiedIn(snapshot, counter?.edits ?? []);
    if (!counter || edits.length === 0) return [];
    const card = createCard(
      { ...counter, edits, origin: "ai", reason: "" },
      JSON.stringify(counter.edits),
    );
    return [{ ...card, comment, sendsComment: comment !== "" }];
  }, [snapshot, counter, comment]);
  const deck = useDeck(`${ADVISING}.${id}.deck`, dealt);
  useCountered(deck, () => {
    answer(id, (last) => ({ ...last, decision: "countered" }));
  });
  return deck;
}

/** The document cannot always tell a counter from other work nearby, so the round is told when one is written. */
export function useCountered({ cards }: Deck, onWritten: () => void): void {
  const isCountered = cards.some(isWritten);
  const record = useEffectEvent(onWritten);
  useEffect(() => {
    if (isCountered) record();
  }, [isCountered]);
}
