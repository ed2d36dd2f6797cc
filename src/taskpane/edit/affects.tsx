import { useEffect, useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { plainEdit } from "../../core/edit/plain-edit.ts";
import { proposalOf } from "../../core/proposal/proposal.ts";
import { mendOf, type Effect } from "../../features/edit/impact/effect.ts";
import { describeEffect } from "../../features/edit/impact/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { createCard, isOpen, isWritten, type Card } from "../cards/card.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { useDeck, type Deck } from "../cards/use-deck.ts";
import { useLayout } from "../controls/layout.ts";
import { Paged } from "../controls/paged.tsx";
import { Places } from "../controls/places.tsx";
import { attempt } from "../shell/jobs.ts";
import { useAi, usePane } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { TwinDrafter } from "./twin-drafter.tsx";

interface AffectsProps {
  readonly name: string;
  /** The cards whose effects these are. */
  readonly edited: Deck;
}

const FIRST_PAGE = 10;

/** It moves once a write has settled, so that no card waits in the worker behind the search for effects. */
function useCount({ cards, isWriting }: Deck, counts: (card: Card) => boolean): number {
  const [count, setCount] = useState(0);
  const now = cards.filter(counts).length;
  if (!isWriting && now !== count) setCount(now);
  return count;
}

/** What the applied edits affect, worked out again after each edit or mend, with a card for each mend. */
export function Affects({ name, edited }: AffectsProps): ReactNode {
  const { before } = edited;
  const { t } = useTranslation();
  const [layout, ai] = [useLayout(), useAi()];
  const [impact, setImpact] = useState<{ snapshot: Snapshot; effects: readonly Effect[] }>();
  const mends = useMemo(
    () =>
      impact?.effects.flatMap((effect) => {
        const mend = mendOf(effect);
        return mend ? createCard(proposalOf([mend], "check"), JSON.stringify(plainEdit(mend))) : [];
      }),
    [impact],
  );
  const deck = useDeck(name, mends);
  const written = useCount(edited, (card) => !isOpen(card));
  const mended = useCount(deck, isWritten);

  useEffect(() => {
    const snapshot = usePane.getState().selection?.snapshot;
    if (!before || !snapshot || written === 0) return undefined;
    let isLatest = true;
    attempt(
      worker.edit.impactOf(before, snapshot).then((effects) => {
        if (isLatest) setImpact({ snapshot, effects });
      }),
    );
    return () => {
      isLatest = false;
    };
  }, [before, written, mended]);

  if (!impact || written === 0) return null;
  const { snapshot, effects } = impact;
  return (
    <DeckView deck={deck} title={t("wholeContract.affects.title")}>
      {effects.length === 0 && <p className={layout.quiet}>{t("wholeContract.affects.none")}</p>}
      <Paged items={effects} first={FIRST_PAGE}>
        {(effect) => (
          <div key={describeEffect(effect, t) + effect.places.join()} className={layout.tight}>
            <p className={layout.prose}>{describeEffect(effect, t, isolated)}</p>
            <Places snapshot={snapshot} indexes={effect.places} />
            {effect.kind === "twin" && !effect.mend && ai && (
              <TwinDrafter
                name={`${name}.${effect.places.join()}`}
                snapshot={snapshot}
                effect={effect}
                onProposed={deck.add}
              />
            )}
          </div>
        )}
      </Paged>
    </DeckView>
  );
}
