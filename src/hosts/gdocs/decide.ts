import type { Handled, Markup, Resolution, Revision, Thread } from "../../core/document/markup.ts";
import { isWritable } from "../../core/edit/wording.ts";
import type { Request } from "./add-on.ts";
import { fitsInPost, isPosted } from "./comments.ts";
import { isTrouble, type DocsApi } from "./docs-api.ts";
import { unconfirmedRuns } from "./read-back.ts";
import type { ParsedDocs } from "./read-docs.ts";
import { latestIn, markupOf, revisionsIn, suggestionOf } from "./read-markup.ts";
import { suggestionsOn, type Run } from "./runs.ts";

const ATTEMPTS = 3;

/** Accepts or rejects suggestions, if they are still as `markup` shows and are chosen whole. */
export async function resolveSuggestions(
  api: DocsApi,
  markup: Markup,
  revisions: readonly Revision[],
  resolution: Resolution,
  /** To go ahead of them, in the same batch. */
  others: readonly Request[] = [],
): Promise<Handled> {
  const ids = new Set(revisions.map(suggestionOf));
  const chosen = new Set(revisions.map(({ id }) => id));
  const decisions = [...ids].map((suggestionId): Request =>
    resolution === "accept"
      ? { acceptSuggestion: { suggestionId } }
      : { rejectSuggestion: { suggestionId } },
  );
  const requests = [...others, ...decisions];
  if (requests.length === 0) return "done";

  let before = await api.mustRead();
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const fresh = markupOf(before);
    if (extentOf(fresh, ids) !== extentOf(markup, ids)) return "stale";
    const { revisionId } = before.document;
    const isWhole = revisionsIn(fresh).every(
      (revision) => chosen.has(revision.id) || !ids.has(suggestionOf(revision)),
    );
    if (!revisionId || !isWhole || takesOtherText(before, ids, resolution)) return "by-hand";

    const receipt = await api.update({ requests, revisionId });
    if (receipt === "forbidden" || receipt === "throttled") return "by-hand";
    const after = await api.read();
    if (isTrouble(after)) return receipt === "rejected" ? "stale" : "unconfirmed";
    if (receipt === "unanswered") return after === before ? "by-hand" : "unconfirmed";
    if (receipt !== "rejected") {
      const isSaved = receipt.commentUpdateState === "ALL_SAVED";
      return isSaved && isResolved(before, after, ids, resolution) ? "done" : "unconfirmed";
    }
    if (after.document.revisionId === revisionId) return "by-hand";
    before = after;
  }
  return "stale";
}

/** All that the lawyer was shown of these suggestions. */
function extentOf({ pieces, alterations }: Markup, ids: ReadonlySet<string>): string {
  const isMeant = (revision: Revision | undefined): boolean =>
    revision !== undefined && ids.has(suggestionOf(revision));
  return JSON.stringify([
    pieces
      .filter(({ inserted, deleted }) => isMeant(inserted) || isMeant(deleted))
      .map(({ text, inserted, deleted }) => [text, ...[inserted, deleted].map(isMeant)]),
    alterations.filter(({ revision }) => isMeant(revision)).map(({ kind }) => kind),
  ]);
}

/** The suggestions on a run that, given this resolution, would take it away. */
const removers = (run: Run, resolution: Resolution): readonly string[] =>
  resolution === "accept" ? run.deletions : run.insertions;

/** True when text would go that is also somebody else's to add, or to remove. */
function takesOtherText(
  reading: ParsedDocs,
  ids: ReadonlySet<string>,
  resolution: Resolution,
): boolean {
  const latest = latestIn(reading);
  return reading.stretches.some(({ runs }) =>
    runs.some((run) => {
      if (resolution === "reject" && ids.has(latest(run.insertions) ?? "")) return false;
      const chosen = removers(run, resolution).map((id) => ids.has(id));
      return chosen.includes(true) && chosen.includes(false);
    }),
  );
}

function isResolved(
  before: ParsedDocs,
  after: ParsedDocs,
  ids: ReadonlySet<string>,
  resolution: Resolution,
): boolean {
  const isChosen = (id: string): boolean => ids.has(id);
  const isLeft =
    after.restructurings.some(({ suggestionId }) => isChosen(suggestionId)) ||
    after.stretches.some(({ runs }) => runs.flatMap(suggestionsOn).some(isChosen));
  const concerned = new Set<Run>();
  const expected = before.stretches.map((stretch) => {
    const runs = stretch.runs
      .filter((run) => !removers(run, resolution).some(isChosen))
      .map((run) => ({
        ...run,
        insertions: run.insertions.filter((id) => !isChosen(id)),
        deletions: run.deletions.filter((id) => !isChosen(id)),
      }));
    if (stretch.runs.flatMap(suggestionsOn).some(isChosen))
      for (const run of runs) concerned.add(run);
    return { ...stretch, runs };
  });
  return (
    !isLeft &&
    !unconfirmedRuns(expected, after.stretches, new Set()).some((run) => concerned.has(run))
  );
}

/** A reply names no index, so it needs no revision, and a commenter can write one. */
export async function replyTo(api: DocsApi, { id }: Thread, content: string): Promise<Handled> {
  if (content.trim() === "" || !isWritable(content) || !fitsInPost(content)) return "by-hand";
  const before = await api.mustRead();
  if (!markupOf(before).threads.some((thread) => thread.id === id)) return "stale";
  const isComment = before.document.comments.some(({ commentId }) => commentId === id);
  const name = isComment ? { commentId: id } : { suggestionId: id };

  const receipt = await api.update({
    requests: [{ addCommentReply: { ...name, post: { content } } }],
  });
  if (isTrouble(receipt) && receipt !== "unanswered") return "by-hand";
  const after = await api.read();
  if (isTrouble(receipt)) return after === before ? "by-hand" : "unconfirmed";
  const isSaved = receipt.commentUpdateState === "ALL_SAVED";
  return isSaved && !isTrouble(after) && isPosted(receipt.replies[0], after.document)
    ? "done"
    : "unconfirmed";
}
