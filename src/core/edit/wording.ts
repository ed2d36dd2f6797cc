import type { Change } from "../text/change.ts";
import { overlaps, PARAGRAPH_BREAK, type Range } from "../text/characters.ts";
import { foldKey, sameAfterFolding } from "../text/fold.ts";
import { inHouseStyle } from "../text/house-style.ts";
import { diffPassage, paragraphsOf } from "../text/passage-diff.ts";
import { diffWords } from "../text/word-diff.ts";
import { diffAroundHidden } from "./around-hidden.ts";
import { standsUnlessRespelt } from "./respelling.ts";

// Controls that XML cannot hold, and overrides that would show the lawyer one text and store another.
// eslint-disable-next-line no-control-regex -- finding them is the purpose
const UNWRITABLE = /[\0-\x08\f\x0E-\x1F\u202D\u202E\uFFFE\uFFFF]/;

export function isWritable(text: string): boolean {
  return text.isWellFormed() && !UNWRITABLE.test(text);
}

/** Any kind of line ending, and any blank lines after it, as one paragraph break. */
export function withParagraphBreaks(text: string): string {
  return paragraphsOf(text)
    .map((paragraph) => paragraph.text)
    .join(PARAGRAPH_BREAK);
}

export interface Rewording {
  /** The match, with the spaces at its ends that the quote took in. */
  readonly range: Range;
  /** Counted from the start of `range`. */
  readonly changes: readonly Change[];
}

/**
 * Works out the least that must change for the matched text to read as `replacement`.
 * Undefined if that could reveal some of the passage's `hidden` words, or hide new ones.
 */
export function reword(
  passage: string,
  match: Range,
  typedQuote: string,
  typedReplacement: string,
  hidden: readonly Range[],
): Rewording | undefined {
  const [quote, replacement] = withoutEndDashes(typedQuote, typedReplacement);
  const { range, wanted } = settleEnds(passage, match, quote, replacement);
  const original = passage.slice(range.start, range.end);
  if (wanted.trim() === "") {
    return {
      range,
      changes: [{ start: 0, end: original.length, text: wanted.replace(/\s+/, " ") }],
    };
  }

  // Breaks say something only where the quote shows them as the document has them.
  const extraBreaks = paragraphsOf(quote.trim()).length - paragraphsOf(original).length;
  const before = extraBreaks === 0 ? original : original.replace(/[\n\u2029]/g, "\t");
  const after = withParagraphBreaks(wanted).replaceAll(
    PARAGRAPH_BREAK,
    extraBreaks > 0 ? " " : PARAGRAPH_BREAK,
  );

  const preceding = passage.slice(0, range.start);
  const styled = inHouseStyle(after, { paragraph: passage, replaced: original, preceding });
  const quotedHidden = hidden
    .map(({ start, end }) => ({
      start: Math.max(start - range.start, 0),
      end: Math.min(end, range.end) - range.start,
    }))
    .filter(({ start, end }) => start < end && foldKey(original.slice(start, end)) !== "");
  const stands = standsUnlessRespelt({ document: before, quote, typed: after, styled });
  const changes = diffAroundHidden(before, styled, quotedHidden, stands);
  if (!changes) return undefined;
  // Where the spelling is all that differs, even the paragraph's own style gives way to it.
  const respelt =
    extraBreaks === 0 &&
    withParagraphBreaks(quote.trim()) !== after.trim() &&
    sameAfterFolding(original, after) &&
    diffPassage(before, styled, () => true).length === 0;
  if (!respelt) return { range, changes };
  const inView = (change: Change): boolean => !quotedHidden.some((one) => overlaps(change, one));
  return { range, changes: diffWords(before, after, "literal").filter(inView) };
}

/** A tatweel typed for a dash is no part of a match at either end, so it must not be written again. */
function withoutEndDashes(quote: string, replacement: string): [string, string] {
  const lead = /^ ?\u0640{1,9} /.exec(quote)?.[0] ?? "";
  const tail = / \u0640{1,9} ?$/.exec(quote)?.[0] ?? "";
  const start = replacement.startsWith(lead) ? lead.length : 0;
  const end = replacement.endsWith(tail) ? tail.length : 0;
  const cut = (text: string): string => text.slice(start, text.length - end);
  return [cut(quote), cut(replacement)];
}

/** White space at either end of a quote takes in the document's, or else counts for nothing. */
function settleEnds(
  passage: string,
  match: Range,
  quote: string,
  replacement: string,
): { range: Range; wanted: string } {
  let { start, end } = match;
  let wanted = replacement;
  const isSpace = (offset: number): boolean => /[^\S\n\u2029]/.test(passage.charAt(offset));
  const endsParagraph = (offset: number): boolean => /^\u2029?$/.test(passage.charAt(offset));

  if (/^[^\S\r\n]/.test(quote) && isSpace(start - 1)) start--;
  else if (/^\s/.test(quote) || endsParagraph(start - 1)) wanted = wanted.trimStart();

  if (/[^\S\r\n]$/.test(quote) && isSpace(end)) end++;
  else if (/\s$/.test(quote) || endsParagraph(end)) wanted = wanted.trimEnd();

  return { range: { start, end }, wanted };
}
