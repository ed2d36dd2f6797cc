import { HALF_SPACE, INVISIBLE, SPACE, UNSPACED, type Range } from "./characters.ts";

/** Chinese numerals make one figure, as digits do. */
const NUMERAL = "[〇零一二两兩三四五六七八九十百千万萬亿億壹贰貳叁參肆伍陆陸柒捌玖拾佰仟]";

const UNSEEN = `(?:[${INVISIBLE}]|${HALF_SPACE})`;

/** What stands for each Unicode category in a character class. */
type Categories = Readonly<Record<"L" | "M" | "N" | "Nd" | "Sc", string>>;

// Intl.Segmenter ends a word at a hyphen and a number at a slash, so it would find "exclusive" in
// "non-exclusive" and "000" in "1/000/000".
function patternsOf({ L, M, N, Nd, Sc }: Categories, letter: string): Patterns {
  const solid = `(?:${letter}|[${N}])`;
  const joiners = [
    `(?<=${solid}${UNSEEN}{0,3})${UNSEEN}(?=${UNSEEN}{0,3}${solid})`,
    `(?<=${letter})['’\\-\\u2010\\u2011](?=${letter})`,
    `(?<=[${Nd}])[.,:/'٫٬،\\-\\u2010\\u2011](?=[${Nd}])`,
    `(?<=[${Nd}])[\\u00A0\\u202F\\u2009](?=[${Nd}]{3}(?![${Nd}]))`,
    `(?<=^|[\\s(${Sc}])\\.(?=[${Nd}])`,
  ];
  const part = `(?:${[solid, ...joiners].join("|")})`;
  return {
    insideWord: new RegExp(
      `(?<=${part})(?=${part})|(?<=${NUMERAL})(?=${NUMERAL})|(?<=[${L}])(?=[${M}])`,
      "uy",
    ),
    token: new RegExp(`${NUMERAL}+|${part}+|[${SPACE}]+|(?!${UNSEEN}).[${M}]*`, "gu"),
    solids: new RegExp(`${solid}+|[${L}]`, "gu"),
  };
}

interface Patterns {
  readonly insideWord: RegExp;
  readonly token: RegExp;
  readonly solids: RegExp;
}

// The patterns for all of Unicode take longer to compile than a hundred edits take to make. Text in
// Latin and Arabic letters gets the same patterns for those letters alone.
const UNCOMMON = /[^\0-\u017F\u0600-\u06FF\u2000-\u2070\u20A0-\u20C0\u2122]/;
const COMMON: Categories = {
  L: "A-Za-zªµºÀ-ÖØ-öø-ſ\\u0620-\\u064A\\u066E\\u066F\\u0671-\\u06D3\\u06D5\\u06E5\\u06E6\\u06EE\\u06EF\\u06FA-\\u06FC\\u06FF",
  M: "\\u0610-\\u061A\\u064B-\\u065F\\u0670\\u06D6-\\u06DC\\u06DF-\\u06E4\\u06E7\\u06E8\\u06EA-\\u06ED",
  N: "0-9٠-٩۰-۹²³¹¼-¾⁰",
  Nd: "0-9٠-٩۰-۹",
  Sc: "$¢-¥\\u060B\\u20A0-\\u20C0",
};
const ALL: Categories = { L: "\\p{L}", M: "\\p{M}", N: "\\p{N}", Nd: "\\p{Nd}", Sc: "\\p{Sc}" };

const common = patternsOf(COMMON, `[${COMMON.L}${COMMON.M}]`);
let all: Patterns | undefined;

const patternsFor = (text: string): Patterns =>
  UNCOMMON.test(text) ? (all ??= patternsOf(ALL, `(?:[^\\P{L}${UNSPACED}]|\\p{M})`)) : common;

/** How far the patterns look to either side. */
const REACH = 10;

export function isInsideWord(text: string, offset: number): boolean {
  const { insideWord } = patternsFor(text.slice(Math.max(0, offset - REACH), offset + REACH));
  insideWord.lastIndex = offset;
  return insideWord.test(text);
}

export interface Token extends Range {
  readonly text: string;
}

/** Words, numbers, single punctuation marks and runs of space. Stray direction marks are left out. */
export function tokenize(text: string): Token[] {
  return Array.from(text.matchAll(patternsFor(text).token), ({ 0: token, index }) => ({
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

/** Runs of letters and digits, whatever parts them. Rougher than `wordsOf`, and quicker. */
export const roughWordsOf = (text: string): string[] => text.match(patternsFor(text).solids) ?? [];

/** A letter by itself is a mark, such as "(a)" or "x", and no word. */
export const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text);
