import type { Snapshot } from "../../core/document/snapshot.ts";
import type { RefusalReason } from "../../core/edit/outcome.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";
import type { Placing } from "../../core/proposal/place-clause.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { countRefusals } from "../shell/backend.ts";
import { cardIn, createCard, isOpen, type Card, type SavedCard } from "./card.ts";

/** What the last request gave besides cards. */
export interface Summary {
  readonly proposed: number;
  readonly setAside: readonly RefusalReason[];
  readonly note: string;
}

export interface SavedDeck {
  readonly cards: readonly SavedCard[];
  /** The ids of dealt cards. */
  readonly dismissed: readonly string[];
  readonly summary?: Summary;
  /** The document before the first card since the last request was applied. */
  readonly before?: Snapshot;
}

export type Show = (saved: SavedCard) => Card;

const known = new WeakMap<SavedCard, readonly [Snapshot, Card]>();

export const showingIn =
  (snapshot: Snapshot, placing: Placing): Show =>
  (saved) => {
    const [then, card] = known.get(saved) ?? [];
    const now = then === snapshot && card ? card : cardIn(saved, snapshot, placing);
    known.set(saved, [snapshot, now]);
    return now;
  };

/** A request's results, as a deck of their own. */
export function deckOf({ proposals, note }: Proposed): SavedDeck & { summary: Summary } {
  const setAside = proposals.flatMap((one) => ("status" in one ? one.reason : []));
  countRefusals(setAside);
  return {
    cards: proposals.flatMap((one) => ("edits" in one ? createCard(one) : [])),
    dismissed: [],
    summary: { proposed: proposals.length, setAside, note },
  };
}

/** Puts fresh cards on top, and clears those that are done with. */
export function onTop(fresh: SavedDeck, last: SavedDeck, show: Show): SavedDeck {
  const stays = (card: Card): boolean =>
    card.status === "unconfirmed" ||
    (isOpen(card) && !fresh.cards.some((other) => isRedone(card, show(other))));
  const kept = last.cards.filter((card) => card.isDealt ?? stays(show(card)));
  return { ...fresh, dismissed: last.dismissed, cards: [...fresh.cards, ...kept] };
}

/** A second typed wording for the same text takes the place of the first, as does a second draft for the same instruction. */
function isRedone({ saved: old, edits: [one] }: Card, { saved, edits }: Card): boolean {
  if (old.origin !== saved.origin) return false;
  const isThere = ({ place }: VerifiedEdit): boolean => place.index === one?.place.index;
  return old.origin === "lawyer"
    ? edits.slice(0, 1).some((other) => isThere(other) && other.original === one?.original)
    : old.asked !== undefined &&
        old.asked.join() === saved.asked?.join() &&
        (edits.some(isThere) || (old.clause !== undefined && saved.clause !== undefined));
}
