import type { Handled, Markup, Revision, Thread } from "../../core/document/markup.ts";
import { revisionsIn } from "../../core/document/pieces.ts";
import { idleRevisions } from "../../core/document/resolved.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";
import type { Request } from "./add-on.ts";
import { resolveSuggestions } from "./decide.ts";
import type { DocsApi } from "./docs-api.ts";
import type { ParsedDocs } from "./read-docs.ts";
import { markupOf, suggestionOf } from "./read-markup.ts";

export function userIn({ document }: ParsedDocs): string | undefined {
  return [...document.suggestions, ...document.comments].find(({ headPost }) => headPost.author.me)
    ?.headPost.author.displayName;
}

/** Rejects the user's own suggestions and deletes her comments, in one batch. */
export async function withdraw(
  api: DocsApi,
  markup: Markup,
  revisions: readonly Revision[],
  threads: readonly Thread[],
): Promise<Handled> {
  const { document } = api.lastReading ?? (await api.mustRead());
  const [ids, meant] = [new Set(revisions.map(suggestionOf)), new Set(threads.map(({ id }) => id))];
  const rejected = document.suggestions.filter(({ suggestionId }) => ids.has(suggestionId));
  const comments = document.comments.filter(({ commentId }) => meant.has(commentId));
  const replies = document.suggestions.flatMap(({ suggestionId, replies: posts }) =>
    meant.has(suggestionId) ? posts.map((post) => ({ suggestionId, post })) : [],
  );
  // Two people can have one name, and what was said under a suggestion goes with it.
  const posts = [...rejected, ...comments].map(({ headPost }) => headPost);
  const isOurs = [...posts, ...replies.map(({ post }) => post)].every(({ author }) => author.me);
  if (!isOurs || markup.threads.some(({ id }) => ids.has(id) && !meant.has(id))) return "by-hand";

  // A suggestion also holds the notes of a struck paragraph, and words that it added and then struck.
  const isMeant = (revision: Revision): boolean => ids.has(suggestionOf(revision));
  const unseen = markup.pieces.flatMap((piece) => {
    const own = revisionsIn(piece).filter(isMeant);
    return piece.isDetached || own.length === 2 ? own : [];
  });
  const deletions = [
    ...comments.map(({ commentId }): Request => ({ deleteComment: { commentId } })),
    ...replies.map(({ suggestionId, post: { postId } }): Request => ({
      deleteCommentReply: { suggestionId, postId },
    })),
  ];
  const all = [...revisions, ...unseen];
  const handled = await resolveSuggestions(api, markup, all, "reject", deletions);
  const left = handled === "done" && api.lastReading ? markupOf(api.lastReading).threads : [];
  return left.some(({ id }) => meant.has(id)) ? "unconfirmed" : handled;
}

/** After a write: words that the user has struck and now typed again become plain words. */
export async function dropRetyped(
  api: DocsApi,
  edits: readonly VerifiedEdit[],
): Promise<Handled | undefined> {
  const typed = edits.flatMap(({ snapshot, place, changes }) =>
    snapshot.blocks[place.index]?.revised ? changes.flatMap(({ text }) => text || []) : [],
  );
  const now = api.lastReading;
  const author = now && userIn(now);
  if (!now || author === undefined || typed.length === 0) return undefined;
  const markup = markupOf(now);
  const idle = idleRevisions(markup, author, (text) => typed.some((words) => text.includes(words)));
  return idle.length > 0 ? withdraw(api, markup, idle, []) : undefined;
}
