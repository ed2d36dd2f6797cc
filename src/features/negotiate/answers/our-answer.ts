import type { Markup, Piece, Revision } from "../../../core/document/markup.ts";
import { cutAfter, isBreak, revisionsIn } from "../../../core/document/pieces.ts";
import { stretchesOf } from "../changes/fate.ts";
import type { Issue } from "../changes/issues.ts";
import { blocksNow, findAgain } from "./find-again.ts";

/**
 * Our revisions since the file arrived that answer one issue. Nothing is recorded when an answer is
 * written, so one made by hand is found too.
 * @param isCounter A counter may be anywhere in the issue's paragraphs, and a rejection only on its words.
 */
export function revisionsAnswering(
  issue: Issue,
  issues: readonly Issue[],
  [received, now]: readonly [Markup, Markup],
  ours: readonly string[],
  isCounter: boolean,
): Revision[] {
  const stretches = stretchesOf(
    [...issue.blocks, ...issue.passages.map(({ block }) => block)],
    received,
    now,
  );
  const raisedIn = new Map(
    issues.flatMap((one) => one.revisions.map(({ id }) => [id, one] as const)),
  );
  /** The revisions nearby that came with the file, by their ids now. One of an earlier round has no issue. */
  const arrived = new Map(
    [...new Set(stretches.flatMap(({ old }) => old.flatMap(revisionsIn)))].flatMap((one) =>
      (findAgain([one], received, now) ?? []).map(({ id }) => [id, raisedIn.get(one.id)] as const),
    ),
  );
  const isOurs = ({ id, author }: Revision): boolean => !arrived.has(id) && ours.includes(author);
  const issueOn = (piece: Piece): Issue | undefined =>
    revisionsIn(piece)
      .map(({ id }) => arrived.get(id))
      .findLast(Boolean);
  const isPending = [...arrived.values()].includes(issue);
  const blocks = blocksNow(issue, received, now);

  /** Words that we typed back, or struck after accepting them, are known by the issue's own. */
  function byWords(piece: Piece, run: readonly Piece[]): Issue | undefined {
    const words = piece.text.trim();
    if (words === "" || (piece.deleted && isPending)) return undefined;
    const [side, at] = [piece.deleted ? "inserted" : "deleted", run.indexOf(piece)];
    const struck = [...run.slice(0, at).reverse(), ...run.slice(at + 1)].find(
      (one) => !piece.deleted && one.deleted && issueOn(one) && one.text.trim() === words,
    );
    if (struck) return issueOn(struck);
    const isAlone = !isPending || (issue.kind !== "changed" && run.some(isBreak));
    return isAlone &&
      issue.passages.some(({ segments }) =>
        segments.some(({ kind, text }) => kind === side && text.includes(words)),
      )
      ? issue
      : undefined;
  }

  const isPlain = (piece: Piece): boolean => revisionsIn(piece).length === 0;
  const pieces = stretches
    .flatMap(({ fresh }) => cutAfter(fresh, (a, b) => isPlain(a) || isPlain(b)))
    .flatMap((run) => {
      const known = run.map((piece) => issueOn(piece) ?? byWords(piece, run));
      // An answer is typed after what it answers or, failing that, before it.
      return run.filter((_, at) => {
        const owner = known.slice(0, at + 1).findLast(Boolean) ?? known.find(Boolean);
        return owner
          ? owner === issue
          : isCounter && run.some(({ block }) => blocks.includes(block));
      });
    });
  const found = new Map(
    pieces
      .flatMap(revisionsIn)
      .filter(isOurs)
      .map((one) => [one.id, one]),
  );

  // A row that we struck or put back has a revision of its own, besides those on its words.
  const stampOf = ({ author, date }: Revision): string => [author, date].join();
  const stamps = new Set(Array.from(found.values(), stampOf));
  const worded = new Set(now.pieces.flatMap(revisionsIn).map(({ id }) => id));
  for (const { revision, block } of now.alterations)
    if (
      stamps.has(stampOf(revision)) &&
      !worded.has(revision.id) &&
      pieces.some((one) => one.block === block)
    )
      found.set(revision.id, revision);
  return [...found.values()];
}
