import { useEffect, useEffectEvent, useState } from "react";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Placing } from "../../core/proposal/place-clause.ts";
import { createQueue } from "../../hosts/queue.ts";
import { attempt } from "../shell/jobs.ts";
import type { Workspace } from "../shell/workspace.ts";
import { worker } from "../worker/worker.ts";
import type { Card, SavedCard, Standing } from "./card.ts";

/** A standing with all that it rests on, so that a comment or a tick needs no new one. */
interface Known extends Pick<SavedCard, "result" | "clause"> {
  readonly snapshot: Snapshot;
  readonly standing: Standing;
}

const known = new WeakMap<SavedCard["edits"], Known>();

export const placingIn = ({ keepsStyle }: Workspace): Placing => ({ keepsStyle });

/** The card against this state of the document, if the worker has been asked. */
export function knownIn(snapshot: Snapshot, saved: SavedCard): Card | undefined {
  const was = known.get(saved.edits);
  return was?.snapshot === snapshot && was.result === saved.result && was.clause === saved.clause
    ? { ...was.standing, saved }
    : undefined;
}

export async function cardsIn(
  snapshot: Snapshot,
  cards: readonly SavedCard[],
  workspace: Workspace,
): Promise<Card[]> {
  const ready = cards.map((saved) => knownIn(snapshot, saved));
  const asked = cards.filter((_, at) => !ready[at]);
  const answers = (
    asked.length > 0 ? await worker.cards.standingsIn(snapshot, asked, placingIn(workspace)) : []
  ).values();
  return cards.flatMap((saved, at) => {
    if (ready[at]) return ready[at];
    const { value: standing } = answers.next();
    if (!standing) return [];
    known.set(saved.edits, { snapshot, standing, result: saved.result, clause: saved.clause });
    return { ...standing, saved };
  });
}

/** Until the worker has answered, a card stands as it last did, and a new one is left out. */
export function useCards(
  snapshot: Snapshot,
  cards: readonly SavedCard[],
  workspace: Workspace,
): readonly [cards: Card[], areCurrent: boolean] {
  const [last, setLast] = useState<readonly Card[]>([]);
  const [inTurn] = useState(createQueue);
  const current = cards.map((saved) => knownIn(snapshot, saved));
  const areCurrent = current.every(Boolean);
  const isNoted = areCurrent && current.every((card, at) => card?.edits === last[at]?.edits);

  const catchUp = useEffectEvent(async (): Promise<void> => {
    if (!isNoted) setLast(await cardsIn(snapshot, cards, workspace));
  });
  useEffect(() => {
    if (!isNoted) attempt(inTurn(() => catchUp()));
  }, [isNoted, last, snapshot, inTurn]);

  const earlier = new Map(areCurrent ? [] : last.map((card) => [card.saved.id, card]));
  const shown = cards.flatMap((saved, at) => {
    const card = current[at] ?? earlier.get(saved.id);
    return card ? { ...card, saved } : [];
  });
  return [shown, areCurrent];
}
