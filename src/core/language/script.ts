import { LANGUAGES, languagesIn, type LanguageCode } from "./language.ts";
import type { Direction, Script } from "./traits.ts";

const RTL_LETTER = /(?=\p{L})[\p{scx=Arabic}\p{scx=Hebrew}\p{scx=Syriac}\p{scx=Thaana}]/gu;
/** Far quicker than `RTL_LETTER` at ruling text out. */
const RTL_BLOCKS = /[\u0590-\u08FF\uFB1D-\uFEFC]/;
const LETTER = /\p{L}/gu;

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
  if (!RTL_BLOCKS.test(text) && /[a-z]/i.test(text)) return "ltr";
  const letters = countMatches(text, LETTER);
  if (letters === 0) return undefined;
  return countMatches(text, RTL_LETTER) * 2 >= letters ? "rtl" : "ltr";
}

/** True if most letters of one run one way, and most of the other's the other. */
export function areOpposed(first: string, second: string): boolean {
  const [one, other] = [directionOf(first), directionOf(second)];
  return one !== undefined && other !== undefined && one !== other;
}

export const languageOf = (text: string): LanguageCode =>
  likeliestIn(isMostlyRtl(text) ? "arabic" : "latin", text);

const telltalesIn = (text: string, code: LanguageCode): number => {
  const { spelling, words } = LANGUAGES[code].telltales;
  const pattern = `${spelling}|(?<!\\p{L})(?:${words})(?!\\p{L})`;
  return countMatches(text.normalize("NFKC"), new RegExp(pattern, "gu"));
};

/** The language of this script whose telltales the text has most of. */
export function likeliestIn(script: Script, text: string): LanguageCode {
  const merit = (code: LanguageCode): number =>
    telltalesIn(text, code) + Number(LANGUAGES[code].isAssumed) / 2;
  return languagesIn(script).reduce((best, code) => (merit(code) > merit(best) ? code : best));
}

/** The same, but undefined where no language has more than the others. */
export function shownIn(script: Script, text: string): LanguageCode | undefined {
  const counts = languagesIn(script).map((code) => ({ code, count: telltalesIn(text, code) }));
  const [first, second] = counts.sort((a, b) => b.count - a.count);
  return first?.count === second?.count ? undefined : first?.code;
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
