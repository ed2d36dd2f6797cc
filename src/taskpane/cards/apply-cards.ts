import type { ApplyResult, DocumentHost } from "../../core/document/host.ts";
import { refuse, type Refusal } from "../../core/edit/outcome.ts";
import { allVerified, withComment, type VerifiedEdit } from "../../core/edit/verify.ts";
import { applyProposals } from "../../core/proposal/apply.ts";
import { attempt } from "../shell/jobs.ts";
import { see } from "../shell/open-document.ts";
import { usePane } from "../shell/store.ts";
import type { Workspace } from "../shell/workspace.ts";
import { isOpen, unconfirmedValues, type Card, type SavedCard } from "./card.ts";

/** Gives a result for each card, once the store has the document as it then stands. */
export async function applyCards(
  host: DocumentHost,
  cards: readonly Card[],
): Promise<ApplyResult[]> {
  const proposals = cards.map((card) => {
    const edits = editsToWrite(card);
    if (!isOpen(card)) return refuse("stale");
    return "reason" in edits ? edits : { edits, untraced: unconfirmedValues(card.saved) };
  });
  const results = await applyProposals(host, proposals);
  await seeAgain(host);
  return results;
}

/** Removes an applied card's revisions and comment. Gives the card as it should then be saved. */
export async function takeCardBack({ host, markup }: Workspace, card: Card): Promise<SavedCard> {
  const { takeBack } = await import("../../core/edit/take-back/take-back.ts");
  const [{ saved }, edits] = [card, editsToWrite(card)];
  const takenBack =
    markup && !("reason" in edits)
      ? await takeBack({ host, markup }, edits, saved.author)
      : "by-hand";
  await seeAgain(host);
  if (takenBack === "unconfirmed") return { ...saved, result: { status: takenBack } };
  return { ...saved, takenBack, result: takenBack === "done" ? undefined : saved.result };
}

function editsToWrite({ edits, saved: { sendsComment, comment } }: Card): VerifiedEdit[] | Refusal {
  return allVerified(
    edits.map((edit, at) => withComment(edit, sendsComment && at === 0 ? comment : "")),
  );
}

async function seeAgain(host: DocumentHost): Promise<void> {
  const seen = host.selection().then((selection) => {
    if (usePane.getState().workspace?.host === host) see(selection);
  });
  // The cards must say what was written even if the document can no longer be read.
  attempt(seen);
  await Promise.allSettled([seen]);
}
