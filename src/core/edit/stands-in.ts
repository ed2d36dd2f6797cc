import { alignBlocks, nearestIndex } from "../document/align.ts";
import { blocksAt, passageOf, type Snapshot } from "../document/snapshot.ts";
import { shift } from "../text/change.ts";
import type { Range } from "../text/characters.ts";
import type { VerifiedEdit } from "./verify.ts";

const count = (text: string, needle: string): number => text.split(needle).length - 1;
/** Hosts differ in which kind of space they give back. */
const spaced = (text: string): string => text.replace(/\s+/g, " ");

const wholeOf = ({ blocks }: Snapshot): string => spaced(` ${passageOf(blocks)} `);

/** True if a later state of the document holds what the edit writes, whoever wrote it. */
export function standsIn(snapshot: Snapshot, edit: VerifiedEdit): boolean {
  const { place, changes, added } = edit;
  if (snapshot === edit.snapshot || changes.length + added.length === 0) return false;
  const [was, now] =
    // A new paragraph may read like an old one, and be taken for it when the two states are aligned.
    added.length > 0
      ? [wholeOf(edit.snapshot), wholeOf(snapshot)]
      : stretchesAround(edit, snapshot);
  const gained = (words: string): number => count(now, spaced(words)) - count(was, spaced(words));
  const passage = ` ${passageOf(blocksAt(edit.snapshot.blocks, place))} `;

  return (
    added.every(({ text }) => gained(text) > 0) &&
    shift(changes, place.start + 1).every((change) => {
      const [left, right] = neighboursOf(passage, change);
      const { start, end, text } = change;
      // Another edit may since have changed the word on one side.
      if (text !== "")
        return (
          gained(left + text + right.slice(0, 1)) > 0 || gained(left.slice(-1) + text + right) > 0
        );
      const isAtEdge = left.trim() === "" || right.trim() === "";
      return isAtEdge ? gained(passage.slice(start, end)) < 0 : gained(left + right) > 0;
    })
  );
}

/** True if nothing has come between the edit's paragraphs and the one that followed them. */
export function isGapClosed(snapshot: Snapshot, { snapshot: old, place }: VerifiedEdit): boolean {
  const indexes = alignBlocks(old, snapshot);
  const next = place.index + blocksAt(old.blocks, place).length;
  const after = next < old.blocks.length ? indexes[next] : snapshot.blocks.length;
  return after === nearestIndex(old, next - 1, snapshot) + 1;
}

function neighboursOf(passage: string, { start, end }: Range): [left: string, right: string] {
  const [before, after] = [
    passage.slice(Math.max(start - 40, 0), start),
    passage.slice(end, end + 40),
  ];
  return [/\S*\s*$/.exec(before)?.[0] ?? "", /^\s*\S*/.exec(after)?.[0] ?? ""];
}

/** The text between the nearest unchanged paragraphs, then and now. */
function stretchesAround(
  { snapshot: old, place }: VerifiedEdit,
  fresh: Snapshot,
): [was: string, now: string] {
  const indexes = alignBlocks(old, fresh);
  const end = place.index + blocksAt(old.blocks, place).length;
  let [first, last] = [place.index, end];
  while (first > 0 && indexes[first - 1] === undefined) first--;
  while (last < old.blocks.length && indexes[last] === undefined) last++;
  const [from, to] = [(indexes[first - 1] ?? -1) + 1, indexes[last] ?? fresh.blocks.length];
  // Where no paragraph came or went, a neighbour's change cannot be taken for this one's.
  const pairs = to - from === last - first;
  const stretches = pairs
    ? ([
        old.blocks.slice(place.index, end),
        fresh.blocks.slice(from + place.index - first, from + end - first),
      ] as const)
    : ([old.blocks.slice(first, last), fresh.blocks.slice(from, to)] as const);
  return [spaced(` ${passageOf(stretches[0])} `), spaced(` ${passageOf(stretches[1])} `)];
}
