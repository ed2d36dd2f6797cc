import {
  withoutPieces,
  type Markup,
  type Piece,
  type Revision,
} from "../../../core/document/markup.ts";
import {
  cutAfter,
  isBreak,
  isRevised,
  revisionsAmong,
  revisionsIn,
  textOf,
} from "../../../core/document/pieces.ts";
import { groupBy } from "../../../core/group-by.ts";
import { spellingKey } from "../../../core/text/plain.ts";
import { followBlocks } from "../answers/find-again.ts";
import {
  authorsOf,
  isAnonymous,
  mayBeSameAuthor,
  type IsLeftOpen,
  type ThisRound,
} from "./this-round.ts";

// A change of theirs that we sent back unanswered is in the sent version, and is still theirs to us.

/** Threads and revisions are numbered apart. */
export const threadKey = (id: string): string => `c${id}`;

export const revisionsOf = ({ pieces, alterations }: ThisRound): Revision[] => [
  ...revisionsAmong(pieces),
  ...alterations.map(({ revision }) => revision),
];
const namesOn = (revisions: readonly Revision[]): string[] =>
  [...new Set(revisions.map(({ author }) => author))].filter((name) => !isAnonymous(name));

/** Who is on their side, among the authors in the sent version. @param fresh What came back new. */
function theirsIn(sent: Markup, fresh: ThisRound, ours: readonly string[]): string[] {
  const [all, active] = [namesOn(revisionsOf(sent)), namesOn(revisionsOf(fresh))];
  if (authorsOf(sent).some(({ name }) => ours.includes(name)))
    return all.filter((name) => !ours.includes(name));
  const others = active.filter((name) => !ours.includes(name));
  const theirs = all.filter((name) => others.includes(name));
  // Where every name has written since, one of them may be ours.
  return ours.length === 0 && theirs.length === all.length && others.length > 1 ? [] : theirs;
}

/** Whether our side had the last word in a run of revisions. */
function isAnswered(run: readonly Piece[], isTheirs: (revision?: Revision) => boolean): boolean {
  const isOurs = (revision?: Revision): boolean => revision !== undefined && !isTheirs(revision);
  const at = run.findLastIndex(
    ({ inserted, deleted }) => inserted && deleted && isTheirs(inserted) !== isTheirs(deleted),
  );
  const struck = run[at];
  if (!struck) {
    // A reply is typed after, or inside, what it answers.
    const first = run.findIndex((piece) => revisionsIn(piece).some(isTheirs));
    const asked = run[first]?.deleted?.date ?? run[first]?.inserted?.date ?? "";
    return (
      !run.slice(0, first).some(({ inserted }) => isOurs(inserted)) &&
      run
        .slice(first)
        .some(({ inserted }) => isOurs(inserted) && (inserted?.date ?? asked) >= asked)
    );
  }
  const retyped = run.slice(at).filter(({ inserted, deleted }) => isOurs(inserted) && !deleted);
  return (
    isOurs(struck.deleted) ||
    retyped.some(({ inserted }) => inserted?.date !== struck.inserted?.date) ||
    textOf(retyped) === textOf(run.filter(({ deleted }) => isTheirs(deleted)))
  );
}

/**
 * A run less the rounds in which one side struck words and the other typed the same again, where
 * they did so last. What is left is their present ask.
 */
function sinceLastRefusal(
  run: readonly Piece[],
  isTheirs: (revision?: Revision) => boolean,
): readonly Piece[] {
  if (run.some(({ inserted, deleted }) => inserted && !isTheirs(inserted) && !deleted)) return run;
  const spans = cutAfter(
    run,
    (a, b) => a.inserted?.id !== b.inserted?.id || a.deleted?.id !== b.deleted?.id,
  );
  const isTypedAgain = (span: readonly Piece[], at: number): boolean =>
    span.every(({ deleted }) => deleted) &&
    spans.some(
      (other, index) =>
        other[0]?.inserted !== undefined &&
        isTheirs(other[0].inserted) !== isTheirs(span[0]?.deleted) &&
        (isTheirs(span[0]?.deleted) ? index > at : !other[0].deleted) &&
        textOf(other) === textOf(span),
    );
  return spans.filter((span, at) => !isTypedAgain(span, at)).flat();
}

/** Their revisions in the sent version that nothing of ours answers, and their comments on those, going by the names. */
export function unansweredByName(
  sent: Markup,
  fresh: ThisRound,
  ours: readonly string[],
): string[] {
  const theirs = theirsIn(sent, fresh, ours);
  if (theirs.length === 0) return [];
  const isTheirs = (one?: { author: string }): boolean =>
    one !== undefined && theirs.includes(one.author);
  // A refused deletion is typed again, and for a whole paragraph or row that may be some way off.
  const retyped = new Set(
    cutAfter(sent.pieces, isBreak)
      .map((run) => run.filter(({ text }) => text.trim() !== ""))
      .filter((run) => run.every(({ inserted }) => inserted && !isTheirs(inserted)))
      .map((run) => spellingKey(textOf(run))),
  );
  retyped.delete("");
  const isRetyped = (run: readonly Piece[]): boolean =>
    run.every(({ deleted }) => deleted) && retyped.has(spellingKey(textOf(run)));
  // Each paragraph that is struck or added whole is answered by itself.
  const open = cutAfter(sent.pieces, (a, b) => isRevised(a) !== isRevised(b))
    .filter((run) => run.some(isRevised))
    .flatMap((run) => cutAfter(run, (piece) => isBreak(piece) && piece !== run[0]))
    .map((run) => sinceLastRefusal(run, isTheirs))
    .filter((run) => !isAnswered(run, isTheirs) && !isRetyped(run))
    .flatMap((run) => {
      const buried = run.findLastIndex(
        ({ inserted, deleted }) => isTheirs(inserted) && deleted && !isTheirs(deleted),
      );
      return run.slice(buried + 1);
    })
    .flatMap((piece) =>
      revisionsIn(piece)
        .filter(isTheirs)
        .map((revision) => ({ revision, block: piece.block })),
    );
  const worded = new Set(revisionsAmong(sent.pieces).map(({ id }) => id));
  const all = [
    ...open,
    ...sent.alterations.filter(({ revision }) => isTheirs(revision) && !worded.has(revision.id)),
  ];
  const blocks = new Set(all.map(({ block }) => block));
  return [
    ...all.map(({ revision }) => revision.id),
    ...sent.threads
      .filter(({ block, remarks }) => blocks.has(block) && isTheirs(remarks.at(-1)))
      .map(({ id }) => threadKey(id)),
  ];
}

/** With no names, Word joins our insertion that they struck to the one that they put after it. */
const isOpenOn = (
  piece: Piece,
  side: "inserted" | "deleted",
  open: ReadonlySet<string>,
): boolean => {
  const revision = piece[side];
  if (!revision || !open.has(revision.id)) return false;
  return side === "deleted" || !piece.deleted || !isAnonymous(revision.author);
};

/** The sent version less what was left open in it: the text that our side stands behind. */
export function withoutOpen(sent: Markup, open: ReadonlySet<string>): Markup {
  const rest = withoutPieces(sent, (piece) => isOpenOn(piece, "inserted", open));
  return {
    ...rest,
    pieces: rest.pieces.map((piece) =>
      isOpenOn(piece, "deleted", open) ? { ...piece, deleted: undefined } : piece,
    ),
    alterations: sent.alterations.filter(({ revision }) => !open.has(revision.id)),
    threads: sent.threads.filter(({ id }) => !open.has(threadKey(id))),
  };
}

/** So long a text is known wherever it has ended up. */
const SHORTEST_UNIQUE = 30;

/** Knows the open revisions of the sent version when they come back. */
export function leftOpenIn(sent: Markup, open: ReadonlySet<string>, received: Markup): IsLeftOpen {
  const indexes = followBlocks(received.snapshot, sent.snapshot);
  const [old, fresh] = [revisedByBlock(sent), revisedByBlock(received)];
  const byText = groupBy(
    sent.pieces.filter((piece) => revisionsIn(piece).some(({ id }) => open.has(id))),
    ({ text }) => text,
  );
  return (piece, side) => {
    const { text } = piece;
    const block = Math.max(piece.block, 0);
    const isLike = (one: Piece): boolean =>
      one[side] !== undefined &&
      mayBeSameAuthor(one[side].author, piece[side]?.author ?? "") &&
      (one.text === "" || text === ""
        ? one.text === text
        : one.text.includes(text) || text.includes(one.text));
    const isOpen = (one: Piece): boolean => isOpenOn(one, side, open);
    const alike = (old.get(indexes[block] ?? -1) ?? []).filter(isLike);
    if (alike.length === 0)
      return (
        text.length >= SHORTEST_UNIQUE &&
        (byText.get(text) ?? []).some((one) => isLike(one) && isOpen(one))
      );
    const likest = likestTo(piece, side, alike, (fresh.get(block) ?? []).filter(isLike));
    return likest.some(isOpen);
  };
}

const revisedByBlock = ({ pieces }: Markup): Map<number, Piece[]> =>
  groupBy(pieces.filter(isRevised), ({ block }) => Math.max(block, 0));

/**
 * Where each side has refused the other, one author has struck the same words in two rounds, and only
 * the later may be open. Their order tells them apart or, if some have gone, their dates.
 */
function likestTo(
  piece: Piece,
  side: "inserted" | "deleted",
  sent: readonly Piece[],
  received: readonly Piece[],
): readonly Piece[] {
  const idsIn = (pieces: readonly Piece[]): (string | undefined)[] => [
    ...new Set(pieces.map((one) => one[side]?.id)),
  ];
  // Word keeps no seconds.
  const minuteOf = (one: Piece): string | undefined => one[side]?.date?.slice(0, 16);
  const [was, is] = [idsIn(sent), idsIn(received)];
  const found =
    was.length === is.length
      ? sent.filter((one) => one[side]?.id === was[is.indexOf(piece[side]?.id)])
      : sent.filter((one) => minuteOf(one) === minuteOf(piece));
  return found.length > 0 ? found : sent;
}
