/** Stands between paragraphs. A line break inside a paragraph is "\n". */
export const PARAGRAPH_BREAK = "\u2029";
export const HALF_SPACE = "\u200C";

/** For character classes: direction marks, the soft hyphen, joiners and zero-width spaces. */
export const INVISIBLE =
  "\\u00AD\\u061C\\u200B\\u200D-\\u200F\\u202A-\\u202E\\u2060\\u2066-\\u2069\\uFEFF";

/** For character classes: white space. `\s` will not do, since it takes in U+FEFF. */
export const SPACE = "\\t-\\r \\u0085\\u00A0\\u2000-\\u200A\\u2028\\u2029\\u202F\\u205F\\u3000";

/** For character classes: scripts written with no spaces, in which a word may end after any letter. */
export const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u30FC\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";

/** Letters that Persian and Arabic keyboards encode differently, though they look alike. */
export const YEH = { persian: "\u06CC", arabic: "\u064A" } as const;
export const KAF = { persian: "\u06A9", arabic: "\u0643" } as const;
export const ALEF_MAKSURA = "\u0649";
/** A list spells out its first letter, which alone looks like a one. */
export const ALEF = { letter: "ا", name: "الف" } as const;

export const LATIN_DIGITS = "0123456789";
export const ARABIC_INDIC_DIGITS = "٠١٢٣٤٥٦٧٨٩";

export const BREAK = /[\n\v\r\u2028\u2029]/;

export interface Range {
  readonly start: number;
  readonly end: number;
}

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;
