import type { Markup, Piece, Resolution, Revision, Thread } from "./markup.ts";
import { revisionsIn, versionOf } from "./pieces.ts";
import { retypedIn } from "./revised.ts";

/** A reading in comparable form, as it would be with these revisions resolved. */
export function wouldResolveTo(
  { pieces, alterations }: Markup,
  revisions: readonly Revision[] = [],
  resolution: Resolution = "accept",
): string {
  const ids = new Set(revisions.map(({ id }) => id));
  const authorOf = (revision: Revision | undefined): string | undefined =>
    revision && !ids.has(revision.id) ? revision.author : undefined;
  const going = resolution === "accept" ? "deleted" : "inserted";
  const left = pieces
    .filter((piece) => piece.text !== "" && !ids.has(piece[going]?.id ?? ""))
    .map(({ text, inserted, deleted }) => ({
      text,
      tag: JSON.stringify([authorOf(inserted), authorOf(deleted)]),
    }));
  const formats = new Set(
    alterations
      .filter(({ kind, revision }) => kind === "format" && !ids.has(revision.id))
      .filter(({ within }) => !within?.every((cover) => ids.has(cover[going]?.id ?? "")))
      .map(({ revision }) => revision.id),
  );
  const text = left.map(({ text, tag }, at) =>
    tag === left[at - 1]?.tag ? text : `\0${tag}${text}`,
  );
  return `${text.join("")}\0${String(formats.size)}`;
}

/** The deletions in a later reading that are all that remains of resolving these revisions. None if more differs. */
export function deletionsLeft(
  was: Markup,
  revisions: readonly Revision[],
  resolution: Resolution,
  now: Markup,
): Revision[] {
  const ids = new Set(revisions.map(({ id }) => id));
  const isChosen = (revision: Revision | undefined): boolean => ids.has(revision?.id ?? "");
  // Places are counted in text that resolving a deletion does not change.
  const counts = ({ deleted }: Piece): boolean => resolution === "reject" || !deleted;
  const goes = ({ inserted }: Piece): boolean => resolution === "reject" && isChosen(inserted);
  const chosen = [...versionOf(was.pieces, (piece) => counts(piece) && !goes(piece)).ranges].filter(
    ([{ deleted }]) => isChosen(deleted),
  );
  const left = [...versionOf(now.pieces, counts).ranges].flatMap(([{ deleted }, { start, end }]) =>
    deleted &&
    chosen.some(
      ([piece, range]) =>
        piece.deleted?.author === deleted.author &&
        (range.start === start || (range.start < end && start < range.end)),
    )
      ? deleted
      : [],
  );
  const goal = wouldResolveTo(was, revisions, resolution);
  return wouldResolveTo(now, left, resolution) === goal ? [...new Set(left)] : [];
}

/** True if a later reading lacks just these revisions, as when they are rejected, and these comments. */
export function isWithdrawn(
  was: Markup,
  now: Markup,
  revisions: readonly Revision[],
  threads: readonly Thread[],
): boolean {
  const wordsOf = (some: readonly Thread[]): string =>
    JSON.stringify(some.map(({ remarks }) => remarks.map(({ text }) => text)).sort());
  return (
    wouldResolveTo(now) === wouldResolveTo(was, revisions, "reject") &&
    wordsOf(now.threads) === wordsOf(was.threads.filter((one) => !threads.includes(one)))
  );
}

/** An author's revisions that strike some words and type the same again, in the paragraphs just written. */
export function idleRevisions(
  { pieces, threads, snapshot }: Markup,
  author: string,
  isWritten: (text: string) => boolean,
): Revision[] {
  // Rejecting the new words would take with them a comment that hangs from them.
  const commented = new Set(threads.map(({ block }) => block));
  const items = pieces
    .filter(({ block }) => !commented.has(block) && isWritten(snapshot.blocks[block]?.text ?? ""))
    .map((one) => ({ ...one, insertedBy: one.inserted?.author, deletedBy: one.deleted?.author }));
  return retypedIn(items, author)
    .flat()
    .flatMap(revisionsIn)
    .filter((revision) => revision.author === author);
}
