import { understand } from "../../core/contract/contract.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { follow } from "../../core/edit/follow.ts";
import { refuse, type Refusal } from "../../core/edit/outcome.ts";
import { plainEdit } from "../../core/edit/plain-edit.ts";
import { isGapClosed, standsIn } from "../../core/edit/stands-in.ts";
import { allVerified, verify, type Verdict, type VerifiedEdit } from "../../core/edit/verify.ts";
import { siteFor, sitesFor, type NewClause } from "../../core/proposal/clause-site.ts";
import { flipsIn } from "../../core/proposal/gates/flips.ts";
import { untracedValues } from "../../core/proposal/gates/values.ts";
import { placeClauses, type Placing } from "../../core/proposal/place-clause.ts";
import { seemsToName } from "../../core/text/plain.ts";
import {
  asShown,
  clauseIn,
  savedEdits,
  wordedEdits,
  type Card,
  type SavedCard,
  type Standing,
} from "./card.ts";

/** What was stored is trusted no more than a model's reply, so it is verified again. */
function proposedEdits({ snapshot, edits }: SavedCard): readonly VerifiedEdit[] {
  const verified = allVerified(edits.map((edit) => verify(snapshot, edit)));
  return "reason" in verified ? [] : verified;
}

/** All but those that place its new clause. */
const ownEdits = ({ clauseEdits = 0 }: SavedCard, edits: readonly VerifiedEdit[]): VerifiedEdit[] =>
  edits.slice(0, edits.length - clauseEdits);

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

/** What the document makes of each card. */
export const standingsIn = (
  snapshot: Snapshot,
  cards: readonly SavedCard[],
  placing: Placing,
): Standing[] =>
  cards.map((saved) => {
    const { status, edits, refusal } = cardIn(saved, snapshot, placing);
    return { status, edits, refusal };
  });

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

export interface Sites {
  /** The clauses that a new one may follow, each by the id of its first block. */
  readonly all: readonly { readonly id: string; readonly name: string }[];
  readonly chosen?: string;
}

export function sitesIn(snapshot: Snapshot, saved: SavedCard): Sites {
  const [contract, clause] = [understand(snapshot), clauseIn(saved, snapshot)];
  if (!clause) return { all: [] };
  return {
    all: sitesFor(contract, clause).map(({ marker, address, heading, parent }) => ({
      id: marker.line.block.id,
      name: [address, heading || parent?.heading].filter(Boolean).join(" · "),
    })),
    chosen: siteFor(contract, clause).sibling?.marker.line.block.id,
  };
}
