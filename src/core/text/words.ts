import { HALF_SPACE, INVISIBLE, SPACE, UNSPACED, type Range } from "./characters.ts";

/** Chinese numerals make one figure, as digits do. */
const NUMERAL = "[〇零一二两兩三四五六七八九十百千万萬亿億壹贰貳叁參肆伍陆陸柒捌玖拾佰仟]";

// Intl.Segmenter ends a word at a hyphen and a number at a slash, so it would find "exclusive" in
// "non-exclusive" and "000" in "1/000/000".
const LETTER = `(?:[^\\P{L}${UNSPACED}]|\\p{M})`;
const SOLID = `(?:${LETTER}|\\p{N})`;
const UNSEEN = `(?:[${INVISIBLE}]|${HALF_SPACE})`;
const JOINERS = [
  `(?<=${SOLID}${UNSEEN}{0,3})${UNSEEN}(?=${UNSEEN}{0,3}${SOLID})`,
  `(?<=${LETTER})['’\\-\\u2010\\u2011](?=${LETTER})`,
  `(?<=\\p{Nd})[.,:/'٫٬،\\-\\u2010\\u2011](?=\\p{Nd})`,
  `(?<=\\p{Nd})[\\u00A0\\u202F\\u2009](?=\\p{Nd}{3}(?!\\p{Nd}))`,
  `(?<=^|[\\s(\\p{Sc}])\\.(?=\\p{Nd})`,
];
const WORD_PART = `(?:${[SOLID, ...JOINERS].join("|")})`;

const INSIDE_WORD = new RegExp(
  `(?<=${WORD_PART})(?=${WORD_PART})|(?<=${NUMERAL})(?=${NUMERAL})|(?<=\\p{L})(?=\\p{M})`,
  "uy",
);
const TOKEN = new RegExp(`${NUMERAL}+|${WORD_PART}+|[${SPACE}]+|(?!${UNSEEN}).\\p{M}*`, "gu");

export function isInsideWord(text: string, offset: number): boolean {
  INSIDE_WORD.lastIndex = offset;
  return INSIDE_WORD.test(text);
}

export interface Token extends Range {
  readonly text: string;
}

/** Words, numbers, single punctuation marks and runs of space. Stray direction marks are left out. */
export function tokenize(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: token, index }) => ({
    text: token,
    start: index,
    end: index + token.length,
  }));
}

export function wordsOf(text: string): string[] {
  return tokenize(text)
    .map((token) => token.text)
    .filter((token) => /[\p{L}\p{N}]/u.test(token));
}

/** A letter by itself is a mark, such as "(a)" or "x", and no word. */
export const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text);
