import { align } from "../../document/align.ts";
import { layOut, passageOf, type Snapshot } from "../../document/snapshot.ts";
import { applyChanges, type Change } from "../../text/change.ts";
import { PARAGRAPH_BREAK, type Range } from "../../text/characters.ts";
import { diffExactly } from "../../text/exact-diff.ts";
import { redlinesOf } from "../amended.ts";
import { spansCutBy } from "../guards.ts";
import type { VerifiedEdit } from "../verify.ts";

/** One change that was written, and where it should now be. Offsets count through the whole document. */
export interface Written {
  readonly struck: string;
  readonly added: string;
  /** Where `added` starts, if nothing beside it has changed. */
  readonly at: number;
  /** The range that it must lie in, which takes in the later changes that touch it. */
  readonly reach: Range;
  /** The authors of the pending revisions that it changed or touched. */
  readonly touched: readonly string[];
  /** False if it struck a field or hidden words, which typing cannot bring back. */
  readonly isRetypable: boolean;
}

export interface WrittenComment {
  readonly text: string;
  readonly reach: Range;
}

/** Follows what some edits of one snapshot wrote into a later state of the document. */
export function writtenBy(
  edits: readonly VerifiedEdit[],
  now: Snapshot,
): { changes: Written[]; comments: WrittenComment[] } {
  const blocks = edits[0]?.snapshot.blocks ?? [];
  const [layout, before] = [layOut(blocks), passageOf(blocks)];
  const redlines = redlinesOf(blocks, edits).redlines.toReversed();
  const changes = redlines.flatMap(({ index, changes: own }) => {
    const origin = layout[index]?.start ?? 0;
    return own.map(({ start, end, text }) => ({ start: origin + start, end: origin + end, text }));
  });
  const follow = follower(applyChanges(before, changes), passageOf(now.blocks));
  const revised = layout.flatMap(({ block, start }) =>
    (block.revised ?? []).map((range) => ({
      ...range,
      start: start + range.start,
      end: start + range.end,
    })),
  );
  const growthOf = (some: readonly Change[]): number =>
    some.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);

  return {
    changes: changes.map((change, position) => {
      const start = change.start + growthOf(changes.slice(0, position));
      return {
        struck: before.slice(change.start, change.end),
        added: change.text,
        ...follow({ start, end: start + change.text.length }),
        touched: revised.flatMap(({ start: from, end, author }) =>
          from <= change.end && change.start <= end ? author : [],
        ),
        isRetypable: spansCutBy(blocks, [change]).every(({ kind }) => kind === "wrapper"),
      };
    }),
    comments: redlines.flatMap(({ index, comment, changes: own }) => {
      if (!comment) return [];
      const from = (layout[index]?.start ?? 0) + comment.start;
      const start = from + growthOf(changes.filter((change) => change.start < from));
      const end = start + comment.end - comment.start + growthOf(own);
      return { text: comment.text, reach: follow({ start, end }).reach };
    }),
  };
}

/** Carries ranges from one text into a later one, by unchanged paragraphs and then by words. */
function follower(was: string, now: string): (range: Range) => Pick<Written, "at" | "reach"> {
  const [old, fresh] = [was.split(PARAGRAPH_BREAK), now.split(PARAGRAPH_BREAK)];
  const startsOf = (paragraphs: readonly string[]): number[] => {
    let next = 0;
    return [0, ...paragraphs.map(({ length }) => (next += length + 1))];
  };
  const [oldStarts, freshStarts, indexes] = [startsOf(old), startsOf(fresh), align(old, fresh)];
  const paragraphAt = (offset: number): number => oldStarts.findLastIndex((one) => one <= offset);

  return ({ start, end }) => {
    let [above, below] = [paragraphAt(start) - 1, paragraphAt(end) + 1];
    while (above >= 0 && indexes[above] === undefined) above--;
    while (below < old.length && indexes[below] === undefined) below++;
    const [from, origin] = [oldStarts[above] ?? 0, freshStarts[indexes[above] ?? 0] ?? 0];
    const differences = diffExactly(
      was.slice(from, oldStarts[below + 1]),
      now.slice(origin, freshStarts[(indexes[below] ?? fresh.length) + 1]),
    ).map((one) => ({
      old: { start: from + one.start, end: from + one.end },
      fresh: { start: origin + one.from, end: origin + one.from + one.text.length },
    }));
    const moved = (offset: number): number => {
      const last = differences.findLast((one) => one.old.end <= offset);
      return offset + (last ? last.fresh.end - last.old.end : origin - from);
    };
    // A space or a paragraph mark may have gone with either of two neighbours.
    const touching = differences.filter(({ old }) => old.start <= end + 1 && start - 1 <= old.end);
    return {
      at: moved(start),
      reach: {
        start: Math.min(moved(start), touching[0]?.fresh.start ?? Infinity) - 1,
        end: Math.max(moved(end), touching.at(-1)?.fresh.end ?? 0) + 1,
      },
    };
  };
}
