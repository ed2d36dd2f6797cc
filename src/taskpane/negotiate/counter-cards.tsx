import type { ReactNode } from "react";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { verify } from "../../core/edit/verify.ts";
import { proposeEach, type Origin, type Proposed } from "../../core/proposal/proposal.ts";
import { secretsOf } from "../../features/negotiate/round.ts";
import { DeckView } from "../cards/deck-view.tsx";
import type { Deck } from "../cards/use-deck.ts";
import type { Negotiation } from "./negotiation.ts";

/** The usual cards, set inside a change, with their comments checked against all that is private. */
export function CounterCards({
  deck,
  negotiation,
}: {
  readonly deck: Deck;
  readonly negotiation: Negotiation;
}): ReactNode {
  return <DeckView deck={deck} secrets={() => secretsOf(negotiation.round)} />;
}

/** With no edits, the host cannot make the change. */
export const proposeTyped = (
  snapshot: Snapshot,
  edits: readonly Edit[] | undefined,
  origin: Origin,
): Proposed =>
  proposeEach(edits?.map((edit) => verify(snapshot, edit)) ?? [refuse("unsupported")], origin);
