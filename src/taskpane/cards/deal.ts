import type { Snapshot } from "../../core/document/snapshot.ts";
import type { RefusalReason } from "../../core/edit/outcome.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { countRefusals } from "../shell/backend.ts";
import { usePane } from "../shell/store.ts";
import { createCard, isOpen, type Card, type SavedCard } from "./card.ts";
import { cardsIn, knownIn } from "./standings.ts";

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

/** Puts a request's cards on top of the deck that is saved under `name`, and clears those that are done with. Gives the new ones. */
export async function deal(
  proposed: Proposed,
  name: string,
  save: (change: (last: SavedDeck | undefined) => SavedDeck) => void,
): Promise<Card[]> {
  const { workspace, selection, work } = usePane.getState();
  if (!workspace || !selection) return [];
  const [fresh, earlier] = [deckOf(proposed), (work[name] as SavedDeck | undefined)?.cards ?? []];
  const all = await cardsIn(selection.snapshot, [...fresh.cards, ...earlier], workspace);
  const cards = all.slice(0, fresh.cards.length);
  const stays = (card: Card | undefined): boolean =>
    !card ||
    card.status === "unconfirmed" ||
    (isOpen(card) && !cards.some((other) => isRedone(card, other)));
  save((last) => {
    const kept = last?.cards.filter(
      (card) => card.isDealt ?? stays(knownIn(selection.snapshot, card)),
    );
    return { ...fresh, dismissed: last?.dismissed ?? [], cards: [...fresh.cards, ...(kept ?? [])] };
  });
  return cards;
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
