import type { TranslatedPiece } from "../../core/document/bilingual-file.ts";
import { applyChanges } from "../../core/text/change.ts";
import type { Range } from "../../core/text/characters.ts";

// A model sees which words are set off, and says which of its own stand for them.

const TAG = /<(\/?)m(\d+)>/g;

export const withTags = (text: string, ranges: readonly Range[]): string =>
  applyChanges(
    text,
    ranges.flatMap(({ start, end }, at) => [
      { start, end: start, text: `<m${String(at + 1)}>` },
      { start: end, end, text: `</m${String(at + 1)}>` },
    ]),
  );

export const withoutTags = (text: string): string => text.replace(TAG, "");

/** A tag that is lost or misplaced costs some emphasis, and never a word. */
export function piecesOf(tagged: string, ranges: readonly Range[]): TranslatedPiece[] {
  const pieces: TranslatedPiece[] = [];
  let [done, like]: [number, Range?] = [0];
  for (const { 0: tag, 1: closes, 2: number, index } of tagged.matchAll(TAG)) {
    pieces.push({ text: tagged.slice(done, index), like });
    [done, like] = [index + tag.length, closes ? undefined : ranges[Number(number) - 1]];
  }
  return [...pieces, { text: tagged.slice(done) }].filter(({ text }) => text !== "");
}
