import { useCallback, useState } from "react";
import type { DocumentHost } from "../../core/document/host.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { applyVerified } from "../../core/edit/batch.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { withComment } from "../../core/edit/verify.ts";
import type { CardActions } from "./card-view.tsx";
import { isLeaking, isOpen, isReady, isRetyped, refresh, type Card } from "./cards.ts";

export interface Cards {
  readonly cards: readonly Card[];
  readonly busy: boolean;
  readonly actions: CardActions;
  /** Puts new cards on top, and clears those that are done with. */
  readonly add: (cards: readonly Card[]) => void;
  readonly change: (changed: (cards: readonly Card[]) => readonly Card[]) => void;
  /** Brings every card up to date with the document. */
  readonly sync: (snapshot: Snapshot) => void;
}

export function useCards(host: DocumentHost, onError: (error: unknown) => void): Cards {
  const [cards, setCards] = useState<readonly Card[]>([]);
  const [busy, setBusy] = useState(false);
  const sync = useCallback((snapshot: Snapshot): void => {
    setCards((all) => all.map((card) => refresh(card, snapshot)));
  }, []);
  const replace = (changed: readonly Card[]): void => {
    setCards((all) => all.map((card) => changed.find(({ id }) => id === card.id) ?? card));
  };
  const reveal = ({ edit }: Card): void =>
    void host.reveal(edit.snapshot, edit.place.index).catch(onError);

  async function apply(chosen: readonly Card[]): Promise<void> {
    let after: Snapshot | undefined;
    const verdicts = chosen.map((card) =>
      isReady(card)
        ? withComment(card.edit, card.sendsComment ? card.comment : "")
        : refuse(isLeaking(card) ? "private" : "untraced"),
    );
    const results = await applyVerified(verdicts, async (edits) => {
      const applied = await host.apply(edits);
      after = applied.snapshot;
      return applied.results;
    });
    const settled = chosen.map((card, index) => ({ ...card, result: results[index] }));
    if (after) sync(after);
    replace(settled);
    const doubtful = settled.find(({ result }) => result?.status === "unconfirmed");
    if (doubtful) reveal(doubtful);
  }

  return {
    cards,
    busy,
    sync,
    change: setCards,
    add(fresh) {
      const stays = (card: Card): boolean =>
        card.result?.status === "unconfirmed" ||
        (isOpen(card) && !fresh.some((other) => isRetyped(card, other)));
      setCards((all) => [...fresh, ...all.filter(stays)]);
    },
    actions: {
      reveal,
      apply(chosen) {
        setBusy(true);
        apply(chosen)
          .catch((error: unknown) => {
            // Part of it may have been written, so it must not be offered again as if it were new.
            replace(chosen.map((card) => ({ ...card, result: { status: "unconfirmed" } })));
            onError(error);
          })
          .finally(() => {
            setBusy(false);
          });
      },
      update: (card) => {
        replace([card]);
      },
      dismiss: ({ id }) => {
        setCards((all) => all.filter((card) => card.id !== id));
      },
    },
  };
}
