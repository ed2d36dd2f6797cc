import type { ApplyResult } from "../../core/document/host.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { follow } from "../../core/edit/follow.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";

export interface Card {
  readonly id: number;
  readonly origin: "byAi" | "byYou";
  readonly edit: VerifiedEdit;
  readonly explanation: string;
  /** It reaches the document only if the lawyer ticks `sendsComment`. */
  readonly comment: string;
  readonly sendsComment: boolean;
  /** Undefined until it is applied or goes stale. */
  readonly result?: ApplyResult;
}

let lastId = 0;

export function createCard(edit: VerifiedEdit, origin: Card["origin"], explanation = ""): Card {
  return { id: ++lastId, origin, edit, explanation, comment: edit.comment, sendsComment: false };
}

export const isStale = ({ result }: Card): boolean =>
  result?.status === "refused" && result.reason === "stale";

/** A refused card can be tried again, since nothing was written. A stale one cannot. */
export const isOpen = (card: Card): boolean =>
  !card.result || (card.result.status === "refused" && !isStale(card));

/** A second typed wording for the same text takes the place of the first. */
export function isRetyped(old: Card, fresh: Card): boolean {
  const isSameText =
    old.edit.place.index === fresh.edit.place.index && old.edit.original === fresh.edit.original;
  return isSameText && old.origin === "byYou" && fresh.origin === "byYou";
}

/** The card as it stands in a later state of the document. */
export function refresh(card: Card, snapshot: Snapshot): Card {
  if (card.result && card.result.status !== "refused") {
    // The very snapshot that it was applied to has come back: the user has undone it.
    return card.edit.snapshot === snapshot && card.result.status === "applied"
      ? { ...card, result: undefined }
      : card;
  }
  const verdict = follow(card.edit, snapshot);
  if (verdict.status === "refused") return { ...card, result: verdict };
  return { ...card, edit: verdict.edit, result: isStale(card) ? undefined : card.result };
}
