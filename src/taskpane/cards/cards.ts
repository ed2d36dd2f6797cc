import type { ApplyResult } from "../../core/document/host.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { follow } from "../../core/edit/follow.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";
import { flipsIn, type Flip } from "../../core/gates/flips.ts";
import { untracedValues, type UntracedValue } from "../../core/gates/values.ts";

export interface Card {
  readonly id: number;
  readonly origin: "byAi" | "byYou" | "byCheck" | "byPlaybook";
  readonly edit: VerifiedEdit;
  readonly explanation: string;
  readonly untraced: readonly UntracedValue[];
  /** The texts of the untraced values that the lawyer has ticked. */
  readonly confirmed: readonly string[];
  readonly flips: readonly Flip[];
  /** It reaches the document only if the lawyer ticks `sendsComment`. */
  readonly comment: string;
  readonly sendsComment: boolean;
  /** Names the proposal that it shows, in a review. */
  readonly key?: string;
  readonly givesAway?: (comment: string, edit: VerifiedEdit) => boolean;
  /** A new clause, whose place and number follow the document. */
  readonly clause?: {
    readonly text: string;
    readonly placeIn: (snapshot: Snapshot, text: string) => VerifiedEdit | undefined;
  };
  /** Undefined until it is applied or goes stale. */
  readonly result?: ApplyResult;
}

let lastId = 0;

export function createCard(
  edit: VerifiedEdit,
  origin: Card["origin"],
  {
    explanation = "",
    untraced = [],
    flips = [],
  }: Partial<Pick<Card, "explanation" | "untraced" | "flips">> = {},
): Card {
  return {
    id: ++lastId,
    origin,
    edit,
    explanation,
    untraced,
    confirmed: [],
    flips,
    comment: edit.comment,
    sendsComment: false,
  };
}

/** The AI's reason was for its own wording. Any of its values that the lawyer left in still need a tick. */
export function reworded(card: Card, edit: VerifiedEdit, text: string): Card {
  const remaining =
    card.untraced.length > 0 ? untracedValues(edit, []).map(({ text }) => text) : [];
  const flips = card.flips.filter((flip) => flipsIn(edit).includes(flip));
  return {
    ...card,
    edit,
    clause: card.clause && { ...card.clause, text },
    origin: "byYou",
    explanation: "",
    untraced: card.untraced.filter(({ text }) => remaining.includes(text)),
    flips,
    result: undefined,
  };
}

export const isLeaking = ({ sendsComment, givesAway, comment, edit }: Card): boolean =>
  sendsComment && givesAway?.(comment, edit) === true;

export const isReady = (card: Card): boolean =>
  card.untraced.every(({ text }) => card.confirmed.includes(text)) && !isLeaking(card);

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
  const placed = card.clause?.placeIn(snapshot, card.clause.text);
  if (placed) return { ...card, edit: placed, result: isStale(card) ? undefined : card.result };
  const verdict = follow(card.edit, snapshot);
  if (verdict.status === "refused") return { ...card, result: verdict };
  return { ...card, edit: verdict.edit, result: isStale(card) ? undefined : card.result };
}
