import { lineOf } from "../../core/contract/lines.ts";
import { placeOf, sentencesOf } from "../../core/contract/mention.ts";
import { languageOf } from "../../core/language/script.ts";
import { textAfter, textBefore, type Segment } from "../../core/text/segments.ts";

/** A paragraph up to this length is quoted whole. */
const LONGEST_WHOLE = 400;

const sentenceStarts = (text: string): number[] =>
  [...text.matchAll(/[^\n\u2029]+/g)].flatMap(({ 0: line, index }) =>
    sentencesOf(lineOf(line, languageOf(line))).map((one) => index + placeOf(one).start),
  );

/** Both versions of a passage in whole sentences: all that changed, and none of a long paragraph's others. */
export function excerptsOf(segments: readonly Segment[]): { before: string; after: string } {
  const isShort =
    Math.max(textBefore(segments).length, textAfter(segments).length) <= LONGEST_WHOLE;
  const cut = segments.map(({ kind, text }, index): Segment => {
    if (isShort || kind !== "kept" || segments.length === 1) return { kind, text };
    // The first start is only where the segment begins, which may be in the middle of a sentence.
    const starts = sentenceStarts(text).slice(1);
    const from = index === 0 ? 0 : starts[0];
    const to = index === segments.length - 1 ? text.length : starts.at(-1);
    return from === undefined || to === undefined || from >= to
      ? { kind, text }
      : { kind, text: `${text.slice(0, from)}[…] ${text.slice(to)}` };
  });
  return { before: textBefore(cut).trim(), after: textAfter(cut).trim() };
}
