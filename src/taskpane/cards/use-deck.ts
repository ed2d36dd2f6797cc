import type { ApplyResult } from "../../core/document/host.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { countRefusals } from "../shell/backend.ts";
import { Declined, useJob } from "../shell/jobs.ts";
import { reveal } from "../shell/open-document.ts";
import { useSaved, type Save } from "../shell/saved-work.ts";
import { useSnapshot, useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { applyCards, takeCardBack } from "./apply-cards.ts";
import { isOpen, type Card, type SavedCard } from "./card.ts";
import { deal, deckOf, type SavedDeck } from "./deal.ts";
import { placingIn, useCards } from "./standings.ts";

export interface Deck extends Omit<SavedDeck, "cards"> {
  readonly cards: readonly Card[];
  /** False while the worker is finding out how the cards stand in the document as it now is. */
  readonly isCurrent: boolean;
  /** True until it is known what came of it, too. */
  readonly isWriting: boolean;
  /** Puts a request's cards on top, and clears those that are done with. Gives the new ones. */
  readonly add: (proposed: Proposed) => Promise<Card[]>;
  /** The same, but clears all others. */
  readonly replace: (proposed: Proposed) => void;
  /** Adds the rest of a request that was cut short. */
  readonly extend: (proposed: Proposed) => void;
  readonly update: (card: SavedCard) => void;
  /** Takes the cards that a follow-up gave. The first replaces the one followed up, unless that is written. */
  readonly follow: (card: Card, fresh: readonly SavedCard[]) => void;
  readonly dismiss: (card: Card) => void;
  readonly restore: () => void;
  readonly apply: (cards: readonly Card[]) => void;
  readonly takeBack: (card: Card) => void;
}

const EMPTY: SavedDeck = { cards: [], dismissed: [] };
const NONE: readonly never[] = [];

/** The comments that the lawyer has written for the other side, on any card. Send lets these go. */
export const useCommentsForThem = (): [readonly string[], Save<readonly string[]>] =>
  useSaved<readonly string[]>("comments", NONE);

/**
 * A flow's cards, saved under `name`.
 * @param dealt Cards that the flow works out for itself. Only what the lawyer does to them is saved.
 */
export function useDeck(name: string, dealt: readonly SavedCard[] = NONE): Deck {
  const [workspace, snapshot, job] = [useWorkspace(), useSnapshot(), useJob("write")];
  const [deck, save] = useSaved(name, EMPTY);
  const [, saveComments] = useCommentsForThem();

  const own = new Map(deck.cards.map((card) => [card.id, card]));
  const dealtIds = new Set(dealt.map(({ id }) => id));
  const dismissed = new Set(deck.dismissed);
  const [all, isCurrent] = useCards(
    snapshot,
    [
      ...dealt.map((card) => own.get(card.id) ?? { ...card, isDealt: true }),
      ...deck.cards.filter(
        ({ id, isDealt, result }) =>
          !dealtIds.has(id) && (!isDealt || (result && result.status !== "refused")),
      ),
    ].filter(({ id }) => !dismissed.has(id)),
    workspace,
  );
  const cards = all.filter(({ edits }) => edits.length > 0);

  function update(...changed: SavedCard[]): void {
    save((last) => ({
      ...last,
      cards: [...new Map([...last.cards, ...changed].map((card) => [card.id, card])).values()],
    }));
  }

  async function write(chosen: readonly Card[]): Promise<void> {
    const comments = chosen.flatMap(({ saved }) =>
      saved.sendsComment ? saved.comment.trim() : [],
    );
    if (comments.length > 0) saveComments((last) => [...new Set([...last, ...comments])]);
    // A new clause is known again by the place and number with which it is written.
    const written = await Promise.all(
      chosen.map(async (card) => {
        const now = card.saved.clause && (await worker.cards.moved(card, placingIn(workspace)));
        return now && !("status" in now) ? now : card.saved;
      }),
    );
    let results: ApplyResult[];
    try {
      results = await applyCards(workspace.host, chosen);
    } catch (error) {
      // Part of it may have been written, so it must not be offered again as if it were new.
      if (!(error instanceof Declined))
        update(
          ...written.map((card): SavedCard => ({ ...card, result: { status: "unconfirmed" } })),
        );
      throw error;
    }
    countRefusals(results.flatMap((result) => (result.status === "refused" ? result.reason : [])));
    const since = { author: workspace.markup?.author(), takenBack: undefined };
    update(...written.map((card, index) => ({ ...card, ...since, result: results[index] })));
    if (results.some(({ status }) => status === "applied"))
      save((last) => ({ ...last, before: last.before ?? snapshot }));
    const [doubtful] =
      chosen[results.findIndex(({ status }) => status === "unconfirmed")]?.edits ?? [];
    if (doubtful) reveal(doubtful.snapshot, doubtful.place.index);
  }

  return {
    ...deck,
    cards,
    isCurrent,
    isWriting: job.isRunning || !isCurrent,
    update,
    add: (proposed) => deal(proposed, name, save),
    replace(proposed) {
      save(deckOf(proposed));
    },
    extend(proposed) {
      const { cards: fresh, summary } = deckOf(proposed);
      save((last) => ({
        ...last,
        cards: [...last.cards, ...fresh],
        summary: {
          proposed: (last.summary?.proposed ?? 0) + summary.proposed,
          setAside: [...(last.summary?.setAside ?? []), ...summary.setAside],
          note: [last.summary?.note, summary.note].filter(Boolean).join("\n"),
        },
      }));
    },
    follow(card, fresh) {
      save((last) => {
        // She may have applied it while the model was writing.
        const now = last.cards.find(({ id }) => id === card.saved.id) ?? card.saved;
        const [first, ...others] = fresh;
        const { id, isDealt, comment, sendsComment } = now;
        const followers =
          first && isOpen(card) && now.result === card.saved.result
            ? [{ ...first, id, isDealt, ...(sendsComment && { comment, sendsComment }) }, ...others]
            : [{ ...now, followUp: undefined }, ...fresh];
        return {
          ...last,
          cards: last.cards.includes(now)
            ? last.cards.flatMap((one) => (one === now ? followers : one))
            : [...last.cards, ...followers],
        };
      });
    },
    dismiss({ saved: { id } }) {
      save((last) =>
        dealtIds.has(id)
          ? { ...last, dismissed: [...last.dismissed, id] }
          : { ...last, cards: last.cards.filter((card) => card.id !== id) },
      );
    },
    restore() {
      save((last) => ({ ...last, dismissed: [] }));
    },
    apply(chosen) {
      job.start(() => write(chosen));
    },
    takeBack(card) {
      job.start(async () => {
        update(await takeCardBack(workspace, card));
      });
    },
  };
}
