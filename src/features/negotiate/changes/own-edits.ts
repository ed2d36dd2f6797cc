import type { Markup, Piece } from "../../../core/document/markup.ts";
import { isLive, revisionsIn, versionOf, type Paragraph } from "../../../core/document/pieces.ts";
import { groupBy } from "../../../core/group-by.ts";
import type { Change } from "../../../core/text/change.ts";
import type { ThisRound } from "./this-round.ts";

/**
 * Tells the differences that come of going on with our own redline: Word takes out an author's own
 * pending words without a mark. They count only beside a new revision of ours, which is listed, so
 * typing under our name hides nothing.
 */
export function withdrawnBy(
  { ownEdits }: ThisRound,
  sent: Markup,
): (change: Change, paragraph: Paragraph | undefined, receivedBlock: number) => boolean {
  if (!ownEdits?.blocks.size) return () => false;
  const { ranges } = versionOf(sent.pieces, isLive);
  const isOurs = (piece: Piece): boolean =>
    revisionsIn(piece).some(({ author }) => ownEdits.authors.includes(author));
  const pending = groupBy(sent.pieces.filter(isOurs), ({ block }) => block);

  return ({ start, end, text }, paragraph, block) => {
    // A paragraph that has gone whole stood after `block`.
    if (!paragraph || ![block, block + 1].some((one) => ownEdits.blocks.has(one))) return false;
    const left = paragraph.text.slice(start, end).split("");
    const struck: string[] = [];
    for (const piece of pending.get(paragraph.block) ?? []) {
      const range = ranges.get(piece) ?? paragraph;
      const [from, to] = [
        range.start - paragraph.start - start,
        range.end - paragraph.start - start,
      ];
      if (to < -1 || from > left.length + 1) continue;
      if (piece.deleted) struck.push(piece.text);
      else left.fill("", Math.max(from, 0), Math.max(to, 0));
    }
    // What is not our own typing must still be there, with no more added than we had typed or struck.
    const letters = (words: string): string => words.replace(/\s/g, "");
    const now = letters(text);
    return (
      isWithin(letters(left.join("")), now) &&
      [paragraph.text.slice(start, end), left.join("") + struck.join("")].some((most) =>
        isWithin(now, most),
      )
    );
  };
}

/** True if `whole` has the characters of `part` in their order. */
function isWithin(part: string, whole: string): boolean {
  let at = 0;
  return part.split("").every((character) => (at = whole.indexOf(character, at) + 1) > 0);
}
