import type { Markup, Piece, Revision } from "../../../core/document/markup.ts";
import { cutAfter, revisionsIn, textOf } from "../../../core/document/pieces.ts";
import { blockId, passageOf, type Snapshot } from "../../../core/document/snapshot.ts";
import type { Edit } from "../../../core/edit/edit.ts";
import { groupBy } from "../../../core/group-by.ts";
import { PARAGRAPH_BREAK } from "../../../core/text/characters.ts";
import { textAfter, textBefore } from "../../../core/text/segments.ts";
import type { Issue } from "../changes/issues.ts";
import type { Untracked } from "../untracked/untracked.ts";
import { blocksNow, followBlocks } from "./find-again.ts";

/** The edits that put the words back as they were before these revisions. Undefined where no edit can. */
export function editsTakingBack(
  markup: Markup,
  revisions: readonly Revision[],
): Edit[] | undefined {
  const ids = new Set(revisions.map(({ id }) => id));
  const isChosen = (revision: Revision | undefined): boolean =>
    revision !== undefined && ids.has(revision.id);
  const touched = markup.pieces.filter(
    (piece) => piece.text !== "" && revisionsIn(piece).some(isChosen),
  );
  const isStructural = markup.alterations.some(
    ({ kind, revision }) => kind !== "format" && isChosen(revision),
  );
  if (
    isStructural ||
    touched.some(({ isDetached, block }) => isDetached && !markup.snapshot.blocks[block])
  )
    return undefined;

  const wasThere = ({ inserted, deleted }: Piece): boolean =>
    !isChosen(inserted) && (!deleted || isChosen(deleted));
  const byBlock = groupBy(markup.pieces, ({ block }) => block);
  const { blocks } = markup.snapshot;
  // A mark of theirs at a block's end ties it to the next.
  const indexes = touched.flatMap(({ block, text, inserted }) =>
    text === PARAGRAPH_BREAK && isChosen(inserted) && blocks[block]?.joinsNext
      ? [block, block + 1]
      : block,
  );
  const edits = cutAfter(
    [...new Set(indexes)].sort((a, b) => a - b),
    (a, b) => b > a + 1 || !blocks[a]?.joinsNext,
  ).map((run) => {
    const before = textOf(
      run.flatMap((index) => byBlock.get(index) ?? []).filter(wasThere),
    ).replace(/\u2029$/, "");
    return editFor(markup.snapshot, run[0] ?? 0, run.length, before);
  });
  return edits.every((edit) => edit !== undefined) ? edits.flat() : undefined;
}

/** Paragraphs that stay as they are are left out of the quote, unless it would be empty without one. */
export function editFor(
  { blocks }: Snapshot,
  first: number,
  count: number,
  wanted: string,
): Edit[] | undefined {
  const old = blocks.slice(first, first + count).map(({ text }) => text);
  const fresh = wanted.split(PARAGRAPH_BREAK);
  while (old.length > 0 && fresh.length > 0 && old.at(-1) === fresh.at(-1))
    [old, fresh].forEach((list) => list.pop());
  let from = first;
  for (; old.length > 0 && fresh.length > 0 && old[0] === fresh[0]; from++)
    [old, fresh].forEach((list) => list.shift());

  const replacement = fresh.join("\n");
  const start = old.findIndex((text) => text.trim() !== "");
  if (start >= 0)
    return [
      {
        block: blockId(from + start),
        quote: passageOf(blocks.slice(from + start, from + old.length)).trim(),
        replacement: replacement.trim(),
      },
    ];
  if (replacement.trim() === "") return [];

  const [above, below] = [blocks[from - 1], blocks[from]];
  const anchor = blocks
    .slice(0, from)
    .findLast(
      ({ text }, index) =>
        text.trim() !== "" && blocks.slice(index, from - 1).every(({ joinsNext }) => joinsNext),
    );
  if (anchor && (above?.joinsNext || from > first))
    return [
      {
        block: anchor.id,
        quote: anchor.text,
        paragraphs: fresh.filter((text) => text.trim() !== ""),
      },
    ];
  return below?.text.trim()
    ? [{ block: below.id, quote: below.text, replacement: `${replacement}\n${below.text}` }]
    : undefined;
}

/** The edits that restore what we sent, where nothing else has touched that paragraph. */
export function editsRestoring(
  { kind, place, segments }: Untracked,
  received: Markup,
  now: Markup,
): Edit[] | undefined {
  const index = followBlocks(received.snapshot, now.snapshot)[place.block];
  const { blocks } = now.snapshot;
  const hasSameWords = kind === "hidden" || kind === "appearance";
  if (index === undefined || hasSameWords || blocks[index]?.part !== place.part) return undefined;
  const [ours, theirs] = [textBefore(segments), textAfter(segments)];
  if (kind !== "removed")
    return blocks[index].text === theirs ? editFor(now.snapshot, index, 1, ours) : undefined;
  const isBack = blocks.slice(index, index + 9).some(({ text }) => text === ours);
  return isBack || !blocks[index].joinsNext ? undefined : editFor(now.snapshot, index + 1, 0, ours);
}

export interface DraftingSpot {
  /** The blocks that new wording replaces. For a clause that is gone there are none, and it goes before `first`. */
  readonly first: number;
  readonly count: number;
  /** Those that a drafter is shown. */
  readonly blocks: readonly number[];
  /** The wording to start from. */
  readonly text: string;
}

export function draftingSpot(issue: Issue, received: Markup, now: Markup): DraftingSpot {
  const at = followBlocks(received.snapshot, now.snapshot)[issue.place.block] ?? issue.place.block;
  const runs = cutAfter(
    blocksNow(issue, received, now),
    (a, b) => b > a + 1 || !now.snapshot.blocks[a]?.joinsNext,
  );
  const run = runs.find((one) => one.includes(at)) ?? runs[0];
  if (run?.[0] !== undefined)
    return {
      first: run[0],
      count: run.length,
      blocks: runs.flat(),
      text: run.map((index) => now.snapshot.blocks[index]?.text).join("\n"),
    };
  const text = issue.passages.map(({ segments }) => textBefore(segments)).join("\n");
  return {
    first: at,
    count: 0,
    blocks: [Math.max(at - 1, 0)],
    text: text.replaceAll(PARAGRAPH_BREAK, "\n"),
  };
}
