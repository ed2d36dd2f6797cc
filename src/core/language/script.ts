import type { Direction, LanguageCode } from "./language.ts";

const RTL_LETTER = /(?=\p{L})[\p{scx=Arabic}\p{scx=Hebrew}\p{scx=Syriac}\p{scx=Thaana}]/gu;
/** Far quicker than `RTL_LETTER` at ruling text out. */
const RTL_BLOCKS = /[\u0590-\u08FF\uFB1D-\uFEFC]/;
const LETTER = /\p{L}/gu;
// Small words count as well as letters, since Persian is often typed on an Arabic keyboard.
const PERSIAN_ONLY =
  /[پچژگ\u06A9\u06CC\u200C]|(?<!\p{L})(?:از|را|در|است|كه|اين|با|ماده|تبصره)(?!\p{L})/gu;
const ARABIC_ONLY = /[ةإ]|(?<!\p{L})(?:ال|(?:في|على|هذا)(?!\p{L}))/gu;

export function countMatches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

export function hasRtlLetters(text: string): boolean {
  return RTL_BLOCKS.test(text) && text.search(RTL_LETTER) >= 0;
}

export function isMostlyRtl(text: string): boolean {
  return hasRtlLetters(text) && directionOf(text) === "rtl";
}

/** The direction of most of the letters; undefined when there are none. */
export function directionOf(text: string): Direction | undefined {
  const letters = countMatches(text, LETTER);
  if (letters === 0) return undefined;
  return countMatches(text, RTL_LETTER) * 2 >= letters ? "rtl" : "ltr";
}

export function languageOf(text: string): LanguageCode {
  if (!isMostlyRtl(text)) return "en";
  const plain = text.normalize("NFKC");
  return countMatches(plain, PERSIAN_ONLY) > countMatches(plain, ARABIC_ONLY) ? "fa" : "ar";
}

export interface DirectedText {
  readonly text: string;
  readonly direction: Direction;
}

/** Cuts text where its direction changes. Text with no letters takes `surrounding`. */
export function splitByDirection(text: string, surrounding: Direction): DirectedText[] {
  const main = directionOf(text) ?? surrounding;
  const pieces: { text: string; direction: Direction }[] = [];
  for (const [piece] of text.matchAll(/\p{L}\p{M}*|\P{L}+/gu)) {
    pieces.push({ text: piece, direction: directionOf(piece) ?? main });
  }
  const joined: typeof pieces = [];
  pieces.forEach((piece, index) => {
    const previous = joined.at(-1);
    const enclosed =
      !directionOf(piece.text) && pieces[index + 1]?.direction === previous?.direction;
    if (previous && (enclosed || previous.direction === piece.direction))
      previous.text += piece.text;
    else joined.push(piece);
  });
  return joined;
}
