import { layOut, passageOf, type Block } from "../document/snapshot.ts";
import type { Change } from "../text/change.ts";
import { PARAGRAPH_BREAK } from "../text/characters.ts";
import { removesBlock } from "./guards.ts";

/**
 * Makes a deletion that empties paragraphs take their paragraph marks too, so that no bare number
 * is left. A paragraph's format lives in its mark, so each takes its own; only the last of a cell
 * or section, whose mark Word never removes, takes the one before.
 */
export function removeWholeParagraphs(blocks: readonly Block[], change: Change): Change[] {
  if (change.text !== "") return [change];
  const passage = passageOf(blocks);
  const emptied = layOut(blocks).filter(({ block: { text }, start, end }) =>
    text.trim() === ""
      ? change.start < start && end < change.end
      : change.start <= end - text.trimStart().length &&
        start + text.trimEnd().length <= change.end,
  );
  const [first, last] = [emptied[0], emptied.at(-1)];
  if (!first || !last) return [change];

  const holdsObject = emptied.some(({ block }) =>
    block.spans.some(({ kind }) => kind === "object"),
  );
  const runsOn = passage.slice(last.end, change.end).trim() !== "";
  if (holdsObject || runsOn) return [change];

  const startsEarlier = passage.slice(change.start, first.start).trim() !== "";
  const head = startsEarlier ? [{ ...change, end: first.start - 1 }] : [];
  if (last.end < passage.length)
    return [...head, { start: first.start, end: last.end + 1, text: "" }];
  return [...head, { start: Math.max(first.start - 1, 0), end: last.end, text: "" }];
}

/** Makes one change of two that touch, unless either adds or removes whole paragraphs. */
export function mergeTouching(blocks: readonly Block[], changes: readonly Change[]): Change[] {
  const ranges = layOut(blocks);
  const isWhole = (change: Change): boolean =>
    ranges.some(
      (range) =>
        removesBlock(change, range) ||
        (change.start === range.end && change.text.startsWith(PARAGRAPH_BREAK)) ||
        (change.end === range.start && change.text.endsWith(PARAGRAPH_BREAK)),
    );
  const merged: Change[] = [];
  for (const change of changes) {
    const last = merged.at(-1);
    if (last?.end !== change.start || isWhole(last) || isWhole(change)) merged.push(change);
    else merged.splice(-1, 1, { ...last, end: change.end, text: last.text + change.text });
  }
  return merged;
}
