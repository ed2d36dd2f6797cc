import type { ReactNode } from "react";
import { CardView } from "../cards/card-view.tsx";
import { Notice } from "../notice.tsx";
import type { Insertion } from "./use-insertion.ts";

interface InsertionViewProps {
  readonly insertion: Insertion;
  readonly canWrite: boolean;
}

export function InsertionView({
  insertion: { deck, problem },
  canWrite,
}: InsertionViewProps): ReactNode {
  return (
    <>
      {problem && <Notice intent="warning">{problem}</Notice>}
      {deck.cards.map((card) => (
        <CardView
          key={card.id}
          card={card}
          actions={deck.actions}
          canWrite={canWrite}
          busy={deck.busy}
        />
      ))}
    </>
  );
}
