import { markerOf, type Marker } from "../../../core/contract/clauses/markers.ts";
import { lineOf } from "../../../core/contract/lines.ts";
import { languagesIn } from "../../../core/language/language.ts";
import { hasRtlLetters } from "../../../core/language/script.ts";

// What the words at a line's end say about whether it wrapped.

export const BULLET = /^[•●○◦▪■□▫‣⁃∙·➢➤►✓*\p{Co}–—-]/u;
const LONGEST_NUMBER = 60;

export const endsSentence = (text: string): boolean =>
  /[.:;!?؟؛]["'”’»)\]]{0,3}$/.test(text.trimEnd().slice(-4));

/** "; and" ends an item of a list. */
const endsItem = (text: string): boolean =>
  endsSentence(text) || /[;,؛،] ?[\p{L}/]{1,6}$/u.test(text.trimEnd().slice(-8));

export const goesOn = (before: string, next: string): boolean =>
  !endsSentence(before) && /^\p{Ll}/u.test(next);

/** A line is too short to tell the languages of one script apart, so each is tried. */
export function markerIn(text: string): Marker | undefined {
  const start = text.slice(0, LONGEST_NUMBER);
  for (const language of languagesIn(hasRtlLetters(text) ? "arabic" : "latin")) {
    const marker = markerOf(lineOf(start, language));
    if (marker) return marker;
  }
  return undefined;
}

const isItem = (text: string): boolean =>
  (BULLET.test(text) && /^.\s/u.test(text)) || markerIn(text) !== undefined;

export const isTabbedItem = (text: string): boolean => /^[^\t]{1,20}\t/.test(text) && isItem(text);

/** Whether a line starts a numbered or bulleted paragraph. A cited number may as well land at its head. */
export const opensClause = (before: string, next: string): boolean =>
  isTabbedItem(next) || (endsItem(before) && isItem(next));

const HYPHEN_AT_END = /([\p{L}\p{N}]{1,40})[-\u2010\u00AD]$/u;

/**
 * Given all the lines of a file, says how one joins the next: the text between them, and how many
 * characters of the first are dropped. The file's other words tell "in-demnity" from "third-party".
 */
export function joiner(
  lines: readonly string[],
): (before: string, next: string) => { readonly drop: number; readonly space: string } {
  const words = new Set(
    lines.flatMap((line) => line.toLowerCase().match(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu) ?? []),
  );
  const halvesOf = (before: string, next: string): [string, string] | undefined => {
    const head = HYPHEN_AT_END.exec(before.slice(-41))?.[1];
    const tail = /^[\p{L}\p{N}]+/u.exec(next)?.[0];
    return head && tail && !hasRtlLetters(head)
      ? [head.toLowerCase(), tail.toLowerCase()]
      : undefined;
  };
  const evidence = (halves: readonly string[]): number =>
    /\p{N}/u.test(halves.join(""))
      ? -1
      : Number(words.has(halves.join(""))) - Number(words.has(halves.join("-")));
  const broken = lines.flatMap((line, at) => {
    const halves = halvesOf(line, lines[at + 1] ?? "");
    return halves ? [halves] : [];
  });
  const isHyphenated = broken.filter((halves) => evidence(halves) > 0).length * 4 > broken.length;
  return (before, next) => {
    const halves = halvesOf(before, next);
    if (!halves) return { drop: 0, space: /\p{L}[—/]$/u.test(before.slice(-2)) ? "" : " " };
    const known = evidence(halves);
    const isSoft =
      before.endsWith("\u00AD") ||
      known > 0 ||
      (known === 0 && isHyphenated && /^\p{Ll}/u.test(next));
    return { drop: Number(isSoft), space: "" };
  };
}
