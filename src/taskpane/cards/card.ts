import { nearestIndex } from "../../core/document/align.ts";
import type { ApplyResult } from "../../core/document/host.ts";
import { blockId, blockIndex, type Snapshot } from "../../core/document/snapshot.ts";
import type { Edit } from "../../core/edit/edit.ts";
import type { RefusalReason } from "../../core/edit/outcome.ts";
import { plainEdit } from "../../core/edit/plain-edit.ts";
import type { TakenBack } from "../../core/edit/take-back/take-back.ts";
import { wordingOf, type VerifiedEdit } from "../../core/edit/verify.ts";
import type { NewClause } from "../../core/proposal/clause-site.ts";
import type { UntracedValue } from "../../core/proposal/gates/values.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";

/** A proposal and what the lawyer has done to it, as it is saved. */
export interface SavedCard extends Omit<Proposal, "edits"> {
  readonly id: string;
  /** The state of the document that `edits` quote. */
  readonly snapshot: Snapshot;
  readonly edits: readonly Edit[];
  /** The texts of the untraced values that the lawyer has ticked. */
  readonly confirmed: readonly string[];
  /** It reaches the document only if the lawyer ticks `sendsComment`. */
  readonly comment: string;
  readonly sendsComment: boolean;
  /** Her wording for each edit, while she is changing it. */
  readonly rewording?: readonly string[];
  /** What she tells the AI about it, while she is typing that. */
  readonly followUp?: string;
  /** Of the last attempt to apply it. */
  readonly result?: ApplyResult;
  /** The name that it was applied under, where the host told it. */
  readonly author?: string;
  /** Of the last attempt to take it back since then. */
  readonly takenBack?: TakenBack;
  /** True if its flow works it out, and may stop offering it. */
  readonly isDealt?: boolean;
}

export type CardStatus =
  /** It can be applied. After a refusal it can be tried again, since nothing was written. */
  | "open"
  | "applied"
  /** Its wording is in the document, though this card did not see it written. */
  | "present"
  /** It was applied, and the document has since been changed there. */
  | "altered"
  /** The text that it quotes has changed. */
  | "stale"
  | "unconfirmed";

/** A saved card against the document as it now stands. */
export interface Card {
  readonly saved: SavedCard;
  readonly status: CardStatus;
  /** An open card's are verified in the present document. */
  readonly edits: readonly VerifiedEdit[];
  readonly refusal?: RefusalReason;
}

export type Standing = Omit<Card, "saved">;

/** The fields of a saved card that hold these edits. */
export function savedEdits(edits: readonly VerifiedEdit[]): Pick<SavedCard, "snapshot" | "edits"> {
  const snapshot = edits[0]?.snapshot;
  if (!snapshot) throw new Error("A proposal has at least one edit");
  return { snapshot, edits: edits.map(plainEdit) };
}

export function createCard(proposal: Proposal, id: string = crypto.randomUUID()): SavedCard {
  const { edits, origin, reason, untraced, flips, clause, clauseEdits } = proposal;
  const { dropped, workings, taken, asked } = proposal;
  return {
    ...{ id, origin, reason, untraced, flips, clause, clauseEdits },
    ...{ dropped, workings, taken, asked },
    ...savedEdits(edits),
    confirmed: [],
    comment: edits.find(({ comment }) => comment)?.comment ?? "",
    sendsComment: false,
  };
}

/** Its new clause, with the chosen place named as a later state of the document names it. */
export function clauseIn(
  { clause, snapshot: old }: SavedCard,
  snapshot: Snapshot,
): NewClause | undefined {
  return clause?.after === undefined
    ? clause
    : { ...clause, after: blockId(nearestIndex(old, blockIndex(clause.after), snapshot)) };
}

/** The edits of an open card that the lawyer can reword. Those that make room for a clause vary with the document. */
export const wordedEdits = ({ saved, edits }: Card): VerifiedEdit[] =>
  edits.slice(0, saved.edits.length - (saved.clauseEdits ?? 0));

export const isOpen = ({ status }: Card): boolean => status === "open";

export const isWritten = ({ status }: Card): boolean =>
  status === "applied" || status === "present";

export const unconfirmedValues = ({ untraced, confirmed }: SavedCard): UntracedValue[] =>
  untraced.filter(({ text }) => !confirmed.includes(text));

export const isReady = (card: Card): boolean =>
  isOpen(card) && unconfirmedValues(card.saved).length === 0;

/** A kept clause is saved with its old numbers. New wording starts from the ones that the card shows. */
export const asShown = (card: Card): Card =>
  card.saved.clause?.kept
    ? {
        ...card,
        saved: { ...card.saved, ...savedEdits(card.edits), clause: undefined, clauseEdits: 0 },
      }
    : card;

/** What the lawyer can reword: a text for each edit. */
export function wordingsOf(offered: Card): string[] {
  const card = asShown(offered);
  return [
    ...wordedEdits(card).map((edit) =>
      edit.added.length > 0 ? edit.added.map(({ text }) => text).join("\n") : wordingOf(edit),
    ),
    ...[card.saved.clause, card.saved.clause?.twin].flatMap((one) => one?.text ?? []),
  ];
}
