import type { Markup, Piece, Revision } from "../../../core/document/markup.ts";
import {
  cutAfter,
  isBreak,
  isLive,
  revisionsIn,
  textOf,
  versionOf,
} from "../../../core/document/pieces.ts";
import { shift } from "../../../core/text/change.ts";
import { overlaps, type Range } from "../../../core/text/characters.ts";
import { diffExactly } from "../../../core/text/exact-diff.ts";
import { pairUp } from "../../../core/text/pair-up.ts";
import { followBlocks, surroundingsOf } from "../answers/find-again.ts";
import type { Issue } from "./issues.ts";

/** What has become of an issue's words since the file arrived. */
export interface Fate {
  /** The document reads as they asked. */
  readonly isAsAsked: boolean;
  /** It reads as it did before they asked. Both hold for a change that has no words. */
  readonly isAsBefore: boolean;
  /** Words close by have changed, and not in answer to anything else. */
  readonly isRewordedNearby: boolean;
}

/** A change beside a gap fills it, and words put against a phrase alter it. */
export function meets(change: Range, range: Range): boolean {
  if (range.start === range.end)
    return change.start <= range.end + 1 && change.end >= range.start - 1;
  return change.start === change.end
    ? range.start <= change.start && change.start <= range.end
    : overlaps(change, range);
}

/** The pieces from one block to another. They are in block order, so the ends are searched for by halves. */
function piecesBetween({ pieces }: Markup, first: number, last: number): Piece[] {
  const indexOf = (block: number): number => {
    let [low, high] = [0, pieces.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (Math.max(pieces[middle]?.block ?? 0, 0) < block) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return pieces.slice(indexOf(first), indexOf(last + 1));
}

/** Each stretch of the received file that holds some of these blocks, with what stands there now. */
export function stretchesOf(
  blocks: readonly number[],
  received: Markup,
  now: Markup,
): { old: Piece[]; fresh: Piece[] }[] {
  const indexes = followBlocks(received.snapshot, now.snapshot);
  return cutAfter(
    blocks.toSorted((a, b) => a - b),
    (a, b) => b > a + 3,
  ).map((run) => {
    const { first, last, from, to } = surroundingsOf(
      run[0] ?? 0,
      run.at(-1) ?? 0,
      indexes,
      now.snapshot,
    );
    return { old: piecesBetween(received, first, last), fresh: piecesBetween(now, from, to) };
  });
}

interface Comparison {
  readonly changes: readonly Range[];
  /** The ranges of these pieces, less those of paragraphs that are not in this version at all. */
  readonly rangesOf: (pieces: readonly Piece[]) => Range[];
  readonly texts: readonly string[];
  /** Whether a paragraph made of these pieces alone still has its like, other than one that was put in its place. */
  readonly keepsParagraphOf: (pieces: readonly Piece[], instead: readonly string[]) => boolean;
  readonly added: readonly string[];
}

function compared(old: Piece[], isIn: (piece: Piece) => boolean, fresh: Piece[]): Comparison {
  const { paragraphs, ranges } = versionOf(old, isIn);
  const hasWords = (piece: Piece): boolean => isIn(piece) && piece.text.trim() !== "";
  const present = cutAfter(old, isBreak).filter((pieces) => pieces.some(hasWords));
  const inPresent = new Set(present.flat());
  // With different styles, paragraphs pair only if they share words.
  const steps = pairUp(
    paragraphs.map((one) => ({ ...one, style: "old" })),
    versionOf(fresh, isLive).paragraphs.map((one) => ({ ...one, style: "fresh" })),
  );
  return {
    changes: steps.flatMap(({ old: was, fresh: is }): Range[] =>
      !was ? [] : is ? shift(diffExactly(was.text, is.text), was.start) : [was],
    ),
    added: steps.flatMap(({ old: was, fresh: is }) => (was ? [] : is.text)),
    rangesOf: (pieces) =>
      pieces.flatMap((piece) => (inPresent.has(piece) && ranges.get(piece)) || []),
    texts: paragraphs.map(({ text }) => text),
    keepsParagraphOf(pieces, instead) {
      const own = new Set(pieces);
      const starts = present.flatMap((all) => {
        const words = all.filter(hasWords);
        return (words.every((one) => own.has(one)) && words[0] && ranges.get(words[0])) || [];
      });
      return steps.some(
        ({ old: was, fresh: is }) =>
          was &&
          is &&
          (is.text === was.text || !instead.includes(is.text)) &&
          starts.some((range) => meets(was, range)),
      );
    },
  };
}

/** `fresh` with its paragraphs cut as in `old`, where a split or join has been refused since. */
function withOldBreaks(old: readonly Piece[], fresh: readonly Piece[]): Piece[] {
  const stampOf = ({ author, date }: Revision): string => [author, date].join();
  const known = new Set(old.flatMap(revisionsIn).map(stampOf));
  return fresh.flatMap((piece, at) => {
    const [{ inserted, deleted }, previous] = [piece, fresh[at - 1]];
    if (!isBreak(piece) || !inserted || known.has(stampOf(deleted ?? inserted))) return piece;
    if (deleted) return { ...piece, deleted: undefined };
    return previous?.deleted && isBreak(previous) ? [] : piece;
  });
}

export function fateOf(issue: Issue, received: Markup, now: Markup, ours: readonly string[]): Fate {
  const ids = new Set(issue.revisions.map(({ id }) => id));
  const isOwn = (revision?: Revision): boolean => revision !== undefined && ids.has(revision.id);
  const wasThere = ({ inserted, deleted }: Piece): boolean =>
    !isOwn(inserted) && (!deleted || isOwn(deleted));
  const blocks = [...issue.blocks, ...issue.passages.map(({ block }) => block)];

  const fates = stretchesOf(blocks, received, now).map(({ old, fresh: all }): Fate => {
    const marked = old.filter((piece) => isLive(piece) !== wasThere(piece));
    // Refusing another issue's paragraph break is no answer to this one's words.
    const fresh = marked.some(isBreak) ? all : withOldBreaks(old, all);
    const worded = marked.filter(({ text }) => text.trim() !== "");
    const own = worded.length > 0 ? worded : marked;
    const [asked, before] = [compared(old, isLive, fresh), compared(old, wasThere, fresh)];
    const holds = ({ changes, rangesOf, texts }: Comparison, other: Comparison): boolean =>
      !rangesOf(own).some((range) => changes.some((change) => meets(change, range))) &&
      !other.keepsParagraphOf(own, texts);
    const others = old.filter((piece) =>
      revisionsIn(piece).some((one) => !isOwn(one) && !ours.includes(one.author)),
    );
    const [taken, struck] = [asked.rangesOf(others), textOf(others)];
    const home = asked.rangesOf(old.filter(({ block }) => issue.blocks.includes(block)));
    return {
      isAsAsked: holds(asked, before),
      isAsBefore: holds(before, asked),
      isRewordedNearby:
        asked.added.some((text) => !struck.includes(text)) ||
        asked.changes.some(
          (change) =>
            home.some((range) => meets(change, range)) &&
            !taken.some((range) => meets(change, range)),
        ),
    };
  });
  return {
    isAsAsked: fates.every(({ isAsAsked }) => isAsAsked),
    isAsBefore: fates.every(({ isAsBefore }) => isAsBefore),
    isRewordedNearby: fates.some(({ isRewordedNearby }) => isRewordedNearby),
  };
}
