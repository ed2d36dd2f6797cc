import type { Handled, Markup, Revision, Thread } from "../../../core/document/markup.ts";
import { oursIn, type Changes } from "../changes/changes.ts";
import type { Issue } from "../changes/issues.ts";
import type { Round } from "../round.ts";
import { revisionsAnswering } from "./our-answer.ts";
import type { ReturnedDocument } from "./respond.ts";
import { decisionOn, repliesTo } from "./status.ts";

/**
 * Takes our rejection or counter out of the document, with any comment of ours that stands alone on
 * it. Their revisions are then as they came. Nothing is written if another answer would change too.
 */
export async function reopen(
  { host, markup }: ReturnedDocument,
  round: Round,
  { issues }: Changes,
  issue: Issue,
): Promise<Handled> {
  const now = await markup.read();
  const ours = [...oursIn(round, now), markup.author() ?? []].flat();
  const isCounter = decisionOn(issue, round, now) === "countered";
  const revisions = revisionsAnswering(issue, issues, [round.received, now], ours, isCounter);
  const after = without(now, revisions);
  const isAnswered = (one: Issue, state: Markup): boolean =>
    ["rejected", "countered"].includes(decisionOn(one, round, state) ?? "");
  const isLost = (one: Issue): boolean => isAnswered(one, now) && !isAnswered(one, after);
  if (issues.every((one) => isLost(one) === (one === issue)))
    return markup.withdraw(now, revisions, ownThreads(issue, round, now));
  await host.reveal(round.received.snapshot, issue.place.block);
  return "by-hand";
}

function ownThreads(issue: Issue, round: Round, now: Markup): Thread[] {
  const replies = new Set(repliesTo(issue, round, now));
  return now.threads.filter(({ remarks }) => remarks.every((one) => replies.has(one)));
}

/** The reading as it would be with these revisions rejected. Its blocks keep their numbers. */
function without(markup: Markup, revisions: readonly Revision[]): Markup {
  const ids = new Set(revisions.map(({ id }) => id));
  const isChosen = (revision?: Revision): boolean => revision !== undefined && ids.has(revision.id);
  return {
    ...markup,
    pieces: markup.pieces
      .filter(({ inserted }) => !isChosen(inserted))
      .map((piece) => (isChosen(piece.deleted) ? { ...piece, deleted: undefined } : piece)),
    alterations: markup.alterations.filter(({ revision }) => !isChosen(revision)),
  };
}
