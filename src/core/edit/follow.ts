import { alignBlocks } from "../document/align.ts";
import { blocksAt, passageOf, type Place, type Snapshot } from "../document/snapshot.ts";
import { locateBetween } from "./locate.ts";
import { refuse } from "./outcome.ts";
import { drawRedline } from "./redline.ts";
import type { Verdict, VerifiedEdit } from "./verify.ts";

const CONTEXT_LENGTH = 12;

/**
 * Verifies an edit again in a later snapshot. Block ids shift as paragraphs come and go, and the
 * same words may stand in the next clause, so the edit follows its paragraph and not its id.
 */
export function follow(edit: VerifiedEdit, snapshot: Snapshot): Verdict {
  if (edit.snapshot === snapshot) return { status: "verified", edit };
  const place = unchangedPlace(edit, snapshot) ?? placeAmongChanges(edit, snapshot);
  if (!place) return refuse("stale");
  const moved = { ...edit, place, snapshot };
  const redline = drawRedline(snapshot.blocks, moved);
  return "reason" in redline ? redline : { status: "verified", edit: moved };
}

function unchangedPlace(
  { snapshot: old, place }: VerifiedEdit,
  fresh: Snapshot,
): Place | undefined {
  const indexes = alignBlocks(old, fresh);
  const index = indexes[place.index];
  if (index === undefined) return undefined;
  const blocks = blocksAt(old.blocks, place);
  if (blocks.some((_, step) => indexes[place.index + step] !== index + step)) return undefined;

  // When one of two identical neighbours changes or goes, the text cannot say which it was.
  const isTwin = (step: number): boolean =>
    old.blocks[place.index + step]?.text === blocks[0]?.text;
  const lostTwin = [-1, 1].some(
    (step) => isTwin(step) && indexes[place.index + step] === undefined,
  );
  return lostTwin && (index !== place.index || old.blocks.length !== fresh.blocks.length)
    ? undefined
    : { ...place, index };
}

/** Between the nearest unchanged paragraphs, the quote must stand once both before and after. */
function placeAmongChanges(edit: VerifiedEdit, fresh: Snapshot): Place | undefined {
  const { snapshot: old, place, original } = edit;
  const indexes = alignBlocks(old, fresh);
  const isTwin = (index: number): boolean =>
    old.blocks[index]?.text === old.blocks[place.index]?.text;
  const isFence = (index: number): boolean => indexes[index] !== undefined && !isTwin(index);
  let [above, below] = [place.index - 1, place.index + 1];
  while (above >= 0 && !isFence(above)) above--;
  while (below < old.blocks.length && !isFence(below)) below++;

  const was = locateBetween(old, original, above + 1, below - 1);
  const [first, last] = [(indexes[above] ?? -1) + 1, (indexes[below] ?? fresh.blocks.length) - 1];
  const now = locateBetween(fresh, original, first, last);
  if (was.kind !== "found" || now.kind !== "found") return undefined;

  const start = now.place.start - (was.place.start - place.start);
  const moved = { index: now.place.index, start, end: start + original.length };
  const [before, after] = [contextOf(old, place), contextOf(fresh, moved)];
  // With new words on both sides, this is another sentence that happens to hold the quote.
  return before.some((side, index) => side === after[index]) ? moved : undefined;
}

function contextOf({ blocks }: Snapshot, place: Place): string[] {
  const passage = passageOf(blocksAt(blocks, place));
  return [
    passage.slice(Math.max(place.start - CONTEXT_LENGTH, 0), place.start),
    passage.slice(place.end, place.end + CONTEXT_LENGTH),
  ];
}
