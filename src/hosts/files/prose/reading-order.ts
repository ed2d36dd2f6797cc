import bidiFactory from "bidi-js";
import { hasRtlLetters } from "../../../core/language/script.ts";
import type { Stretch } from "./words.ts";

const bidi = bidiFactory();

/**
 * The glyphs of a line, given from left to right, in the order in which they are read. Unicode's
 * algorithm is its own inverse, once the line has been turned to start where its reader starts.
 */
export function inLogicalOrder<Item extends Stretch>(
  shown: readonly Item[],
  isRtl: boolean,
): Item[] {
  const items = isRtl ? shown.toReversed() : [...shown];
  if (!isRtl && !items.some(({ text }) => hasRtlLetters(text))) return items;
  // One character stands for each glyph, so that a ligature stays whole. A bracket may face either way.
  const sample = items.map(({ text }) => text.charAt(0).replace(/^$|[()[\]{}]/, "!")).join("");
  const levels = bidi.getEmbeddingLevels(sample, isRtl ? "rtl" : "ltr");
  const order = bidi.getReorderedIndices(sample, levels);
  const read = (isRtl ? order.reverse() : order).flatMap((at) => {
    const item = items[at];
    return item ? { item, isMirrored: (levels.levels[at] ?? 0) % 2 === 1 } : [];
  });
  return read.map(({ item, isMirrored }) =>
    isMirrored && BRACKETS.includes(item.text) ? { ...item, isMirrored } : item,
  );
}

const BRACKETS = ["(", ")", "[", "]", "{", "}", "«", "»"];

/**
 * Some PDFs name a bracket in right-to-left text by its shape, and others by its meaning. Given a
 * whole file's lines, turns each kind that mostly closes before a word and opens after one.
 */
export function bracketTurner(lines: readonly (readonly Stretch[])[]): (one: Stretch) => Stretch {
  const votes = BRACKETS.map(() => 0);
  const isSpace = (text: string | undefined): number => Number(!text || /[\s.,،؛:]/.test(text));
  for (const line of lines)
    line.forEach(({ text, isMirrored }, at) => {
      if (!isMirrored) return;
      const index = BRACKETS.indexOf(text);
      const opens = isSpace(line[at - 1]?.text.at(-1)) - isSpace(line[at + 1]?.text[0]);
      votes[index >> 1] = (votes[index >> 1] ?? 0) + (index % 2 === 0 ? opens : -opens);
    });
  return (one) => {
    const index = one.isMirrored ? BRACKETS.indexOf(one.text) : -1;
    return (votes[index >> 1] ?? 0) < 0 ? { ...one, text: BRACKETS[index ^ 1] ?? "" } : one;
  };
}
