import { nearestIndex } from "../../core/document/align.ts";
import type { ApplyResult } from "../../core/document/host.ts";
import { blockId, blockIndex, type Snapshot } from "../../core/document/snapshot.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { follow } from "../../core/edit/follow.ts";
import { refuse, type Refusal, type RefusalReason } from "../../core/edit/outcome.ts";
import { plainEdit } from "../../core/edit/plain-edit.ts";
import { isGapClosed, standsIn } from "../../core/edit/stands-in.ts";
import type { TakenBack } from "../../core/edit/take-back/take-back.ts";
import {
  allVerified,
  verify,
  wordingOf,
  type Verdict,
  type VerifiedEdit,
} from "../../core/edit/verify.ts";
import type { NewClause } from "../../core/proposal/clause-site.ts";
import { flipsIn } from "../../core/proposal/gates/flips.ts";
import { untracedValues, type UntracedValue } from "../../core/proposal/gates/values.ts";
import { placeClauses, type Placing } from "../../core/proposal/place-clause.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import { seemsToName } from "../../core/text/plain.ts";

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

const verified = new WeakMap<readonly Edit[], readonly VerifiedEdit[]>();

/** The fields of a saved card that hold these edits. */
export function savedEdits(edits: readonly VerifiedEdit[]): Pick<SavedCard, "snapshot" | "edits"> {
  const [snapshot, plain] = [edits[0]?.snapshot, edits.map(plainEdit)];
  if (!snapshot) throw new Error("A proposal has at least one edit");
  verified.set(plain, edits);
  return { snapshot, edits: plain };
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

/** What was stored is trusted no more than a model's reply, so it is verified again. */
function proposedEdits({ snapshot, edits }: SavedCard): readonly VerifiedEdit[] {
  const known = verified.get(edits) ?? allVerified(edits.map((edit) => verify(snapshot, edit)));
  if ("reason" in known) return [];
  verified.set(edits, known);
  return known;
}

/** All but those that place its new clause. */
const ownEdits = ({ clauseEdits = 0 }: SavedCard, edits: readonly VerifiedEdit[]): VerifiedEdit[] =>
  edits.slice(0, edits.length - clauseEdits);

/** Its new clause, with the chosen place named as a later state of the document names it. */
export function clauseIn(
  { clause, snapshot: old }: SavedCard,
  snapshot: Snapshot,
): NewClause | undefined {
  return clause?.after === undefined
    ? clause
    : { ...clause, after: blockId(nearestIndex(old, blockIndex(clause.after), snapshot)) };
}

function withClause(
  own: VerifiedEdit[] | Refusal,
  clause: NewClause | undefined,
  snapshot: Snapshot,
  placing: Placing,
): VerifiedEdit[] | Refusal {
  if (!clause || "reason" in own) return own;
  const [placed] = [clause, clause.twin].some((one) => one?.text.trim() === "")
    ? []
    : placeClauses(snapshot, [clause], placing);
  return placed ? [...own, ...placed] : refuse("invalid");
}

/** An open card with other edits, or its own as they now stand, and its clause as given. */
function withEdits(
  { saved, edits: [first] }: Card,
  own: VerifiedEdit[] | Refusal,
  change: Partial<NewClause>,
  placing: Placing,
): SavedCard | Refusal {
  if (!first || "reason" in own) return "reason" in own ? own : refuse("stale");
  const old = clauseIn(saved, first.snapshot);
  const clause = old && { ...old, ...change };
  const edits = withClause(own, clause, first.snapshot, placing);
  return "reason" in edits
    ? edits
    : { ...saved, ...savedEdits(edits), clause, clauseEdits: edits.length - own.length };
}

/** The edits of an open card that the lawyer can reword. Those that make room for a clause vary with the document. */
const wordedEdits = ({ saved, edits }: Card): VerifiedEdit[] =>
  edits.slice(0, saved.edits.length - (saved.clauseEdits ?? 0));

/** An open card with its new clause after another clause or, given none, just as it now stands. */
export const moved = (card: Card, placing: Placing, after?: string): SavedCard | Refusal =>
  withEdits(card, wordedEdits(card), after === undefined ? {} : { after, isFixed: true }, placing);

/** Works out a card's status from the document, so that undo, a reload or the lawyer's own typing cannot make it false. */
export function cardIn(saved: SavedCard, snapshot: Snapshot, placing: Placing): Card {
  const { result } = saved;
  const edits = proposedEdits(saved);
  const wasApplied = result?.status === "applied";
  if (result?.status === "unconfirmed") return { saved, edits, status: "unconfirmed" };
  if (edits.length === 0) return { saved, edits, status: "stale", refusal: "stale" };

  // A bare comment leaves no mark in the text.
  const standing = edits.filter((edit) =>
    edit.changes.length + edit.added.length > 0 ? standsIn(snapshot, edit) : wasApplied,
  );
  if (standing.length === edits.length)
    return { saved, edits, status: wasApplied ? "applied" : "present" };
  const isUndone = (edit: VerifiedEdit): boolean =>
    edit.added.length === 0 || isGapClosed(snapshot, edit);
  if (wasApplied && (standing.length > 0 || !edits.every(isUndone)))
    return { saved, edits, status: "altered" };

  const own = allVerified(ownEdits(saved, edits).map((edit) => follow(edit, snapshot)));
  const now = withClause(own, clauseIn(saved, snapshot), snapshot, placing);
  if ("reason" in now || standing.length > 0)
    return wasApplied
      ? { saved, edits, status: "altered" }
      : { saved, edits, status: "stale", refusal: "reason" in now ? now.reason : "stale" };
  const refusal =
    result?.status === "refused" && result.reason !== "stale" ? result.reason : undefined;
  return { saved, edits: now, status: "open", refusal };
}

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

function withWording(edit: VerifiedEdit, wording: string): Verdict {
  const plain = plainEdit(edit);
  if ("replacement" in plain) return verify(edit.snapshot, { ...plain, replacement: wording });
  const old = plain.paragraphs.filter((one) => typeof one !== "string");
  // A line that she typed is styled as the prose around it, and not as a heading.
  const [longest] = old.toSorted((a, b) => b.text.length - a.text.length);
  const paragraphs = wording.split("\n").map((text, at, { length }) => ({
    text,
    like: (old.find((one) => one.text === text) ?? (length === old.length ? old[at] : longest))
      ?.like,
  }));
  return verify(edit.snapshot, { ...plain, paragraphs });
}

/** The AI's reason was for its own wording. Any of its values that the lawyer left in still need a tick. */
export function reworded(
  offered: Card,
  wordings: readonly string[],
  placing: Placing,
): SavedCard | Refusal {
  const card = asShown(offered);
  const own = allVerified(
    wordedEdits(card).map((edit, index) => withWording(edit, wordings[index] ?? "")),
  );
  const [text = "", other = ""] = wordings.slice(wordedEdits(card).length);
  const twin = card.saved.clause?.twin && { ...card.saved.clause.twin, text: other };
  const saved = withEdits(card, own, { text, ...(twin && { twin }) }, placing);
  if ("status" in saved) return saved;
  const edits = proposedEdits(saved);
  const remaining =
    saved.untraced.length > 0 ? edits.flatMap((edit) => untracedValues(edit, [])) : [];
  return {
    ...saved,
    origin: "lawyer",
    reason: "",
    ...{ dropped: undefined, workings: undefined, taken: undefined },
    untraced: saved.untraced.filter(({ text, change }) =>
      change === "carried" || change === "unmatched"
        ? wordings.some((wording) => seemsToName(wording, text))
        : remaining.some((one) => one.text === text),
    ),
    flips: saved.flips.filter((flip) => edits.flatMap(flipsIn).includes(flip)),
    rewording: undefined,
    result: undefined,
  };
}
