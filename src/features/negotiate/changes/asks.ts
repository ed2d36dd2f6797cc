import type { Markup } from "../../../core/document/markup.ts";
import {
  cutAfter,
  isLive,
  isRevised,
  revisionsIn,
  versionOf,
  type Paragraph,
} from "../../../core/document/pieces.ts";
import { groupBy } from "../../../core/group-by.ts";
import { shift } from "../../../core/text/change.ts";
import type { Range } from "../../../core/text/characters.ts";
import { diffExactly } from "../../../core/text/exact-diff.ts";
import { pairUp } from "../../../core/text/pair-up.ts";
import { issuesOf, type Issue } from "./issues.ts";
import { authorsOf, isNow, thisRound, wasBefore, type ThisRound } from "./this-round.ts";

/** Something that we asked for in the version that we sent, and what became of it. */
export interface Ask {
  /** As it stood in that version. */
  readonly issue: Issue;
  readonly fate: "accepted" | "reverted" | "modified";
  /** Where it stands, or stood, in the received version. */
  readonly blocks: readonly number[];
  readonly text: string;
}

/** The changes in `markup` that are ours and that the other side has yet to answer. */
export function ourRound(markup: Markup, ours: readonly string[]): ThisRound {
  const revisers = authorsOf(markup).flatMap(({ name, revisions }) => (revisions > 0 ? name : []));
  // With none of our names on it, a version that we sent was cleaned of names.
  const theirs = revisers.some((name) => ours.includes(name))
    ? revisers.filter((name) => !ours.includes(name))
    : [];
  return thisRound(markup, theirs);
}

/** @param ownEdits Set where only we have touched the file. */
export function asksOf(
  sent: Markup,
  received: Markup,
  ours: readonly string[],
  ownEdits?: ThisRound["ownEdits"],
): Ask[] {
  if (!sent.pieces.some(isRevised)) return [];
  const round = ourRound(sent, ours);
  const [before, asked] = [versionOf(round.pieces, wasBefore), versionOf(round.pieces, isNow)];
  const now = versionOf(received.pieces, isLive).paragraphs;
  const [fromBefore, fromAsked] = [
    differences(before.paragraphs, now),
    differences(asked.paragraphs, now),
  ];
  const piecesOf = groupBy(
    round.pieces
      .filter(isRevised)
      .flatMap((piece) =>
        piece.text.trim() ? revisionsIn(piece).map(({ id }) => ({ id, piece })) : [],
      ),
    ({ id }) => id,
  );

  const asks = issuesOf(sent, round, []).flatMap((issue): Ask | [] => {
    const pieces = issue.revisions
      .flatMap(({ id }) => piecesOf.get(id) ?? [])
      .map(({ piece }) => piece);
    if (pieces.length === 0) return [];
    const touching = (version: typeof asked, found: readonly Difference[]): Difference[] => {
      const ranges = mergedRanges(pieces.flatMap((piece) => version.ranges.get(piece) ?? []));
      return found.filter((one) => ranges.some((range) => touches(one, range)));
    };
    const changes = touching(asked, fromAsked.changes);
    const blocks = [
      ...new Set([
        ...changes.map(({ block }) => block),
        ...issue.blocks.flatMap((block) => fromAsked.blocks.get(block) ?? []),
      ]),
    ].sort((a, b) => a - b);
    const fate =
      changes.length === 0
        ? "accepted"
        : touching(before, fromBefore.changes).length === 0
          ? "reverted"
          : "modified";
    return {
      issue,
      fate,
      blocks,
      text: blocks.map((block) => received.snapshot.blocks[block]?.text).join("\n"),
    };
  });

  // In a file that only we have touched, what we reworded or left pending has had no answer.
  if (!ownEdits) return asks;
  const isOwn = (block: number): boolean => ownEdits.blocks.has(block);
  const others = asks.filter(({ blocks }) => !blocks.some(isOwn));
  const pending = new Set(received.pieces.filter(isRevised).map(({ block }) => block));
  const isUnanswered = ({ fate, blocks }: Ask): boolean =>
    fate === "accepted" &&
    (blocks.length === 0 ? pending.size > 0 : blocks.some((block) => pending.has(block)));
  return others.filter((ask) => !isUnanswered(ask));
}

interface Difference extends Range {
  /** In the received version. */
  readonly block: number;
}

/** Where `old` differs from `now`, in the offsets of `old`, and where each of its blocks went. */
function differences(
  old: readonly Paragraph[],
  now: readonly Paragraph[],
): { changes: Difference[]; blocks: Map<number, number> } {
  const blocks = new Map<number, number>();
  let [at, block] = [0, 0];
  const changes = pairUp(old, now).flatMap(({ old: was, fresh }): Difference[] => {
    block = fresh?.block ?? block;
    if (!was) return [{ start: at, end: at, block }];
    at = was.end + 1;
    if (!fresh) return [{ start: was.start, end: was.end, block }];
    blocks.set(was.block, block);
    if (was.text === fresh.text) return [];
    return shift(diffExactly(was.text, fresh.text), was.start).map(({ start, end }) => ({
      start,
      end,
      block,
    }));
  });
  return { changes, blocks };
}

/** A deletion beside an insertion is one replacement, and has that insertion's range. */
function mergedRanges(ranges: readonly Range[]): Range[] {
  return cutAfter(
    ranges.toSorted((a, b) => a.start - b.start || a.end - b.end),
    (a, b) => b.start > a.end + 1,
  ).map((run) => ({ start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 }));
}

/** Where words were taken out, anything put there or a space away counts. */
function touches(change: Range, range: Range): boolean {
  if (range.start === range.end)
    return change.start <= range.end + 1 && change.end >= range.start - 1;
  return change.start < range.end && change.end > range.start;
}
