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

/** Above zero if a bracket stands before such a letter, and below if after one. */
const leaning = (line: readonly Stretch[], at: number, letter: RegExp): number =>
  Number(letter.test(line[at + 1]?.text[0] ?? "")) -
  Number(letter.test(line[at - 1]?.text.at(-1) ?? ""));

/**
 * Some PDFs name a bracket in right-to-left text by its shape, and others by its meaning, so each
 * pair is turned if most in the file face away from their words. One beside a Latin word has
 * another font, and goes by that word.
 */
export function bracketTurner(
  lines: readonly (readonly Stretch[])[],
): (line: readonly Stretch[]) => Stretch[] {
  const indexOf = ({ text, isMirrored }: Stretch): number =>
    isMirrored ? BRACKETS.indexOf(text) : -1;
  const votes = BRACKETS.map(() => 0);
  for (const line of lines)
    line.forEach((one, at) => {
      const index = indexOf(one);
      if (index >= 0)
        votes[index] =
          (votes[index] ?? 0) + leaning(line, at, /\S/) + leaning(line, at, /[\p{L}\p{N}]/u);
    });
  return (line) =>
    line.map((one, at) => {
      const index = indexOf(one);
      if (index < 0) return one;
      const [opening, closing, own] = [index & ~1, index | 1, leaning(line, at, /[a-z]/i)];
      const usual = (votes[opening] ?? 0) >= (votes[closing] ?? 0) ? index : index ^ 1;
      return { ...one, text: BRACKETS[own > 0 ? opening : own < 0 ? closing : usual] ?? "" };
    });
}
