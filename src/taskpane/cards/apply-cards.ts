import type { ApplyResult, DocumentHost } from "../../core/document/host.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { allVerified, withComment } from "../../core/edit/verify.ts";
import { applyProposals } from "../../core/proposal/apply.ts";
import { attempt } from "../shell/jobs.ts";
import { see } from "../shell/open-document.ts";
import { usePane } from "../shell/store.ts";
import { isOpen, unconfirmedValues, type Card } from "./card.ts";

/** Gives a result for each card, once the store has the document as it then stands. */
export async function applyCards(
  host: DocumentHost,
  cards: readonly Card[],
): Promise<ApplyResult[]> {
  const proposals = cards.map((card) => {
    const { sendsComment, comment } = card.saved;
    const edits = allVerified(
      card.edits.map((edit, at) => withComment(edit, sendsComment && at === 0 ? comment : "")),
    );
    if (!isOpen(card)) return refuse("stale");
    return "reason" in edits ? edits : { edits, untraced: unconfirmedValues(card.saved) };
  });
  const results = await applyProposals(host, proposals);
  const seen = host.selection().then((selection) => {
    if (usePane.getState().workspace?.host === host) see(selection);
  });
  // The cards must say what was written even if the document can no longer be read.
  attempt(seen);
  await Promise.allSettled([seen]);
  return results;
}
