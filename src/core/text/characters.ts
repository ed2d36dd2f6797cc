/** Stands between paragraphs. A line break inside a paragraph is "\n". */
export const PARAGRAPH_BREAK = "\u2029";
export const HALF_SPACE = "\u200C";

/** For character classes: direction marks, the soft hyphen, joiners and zero-width spaces. */
export const INVISIBLE =
  "\\u00AD\\u061C\\u200B\\u200D-\\u200F\\u202A-\\u202E\\u2060\\u2066-\\u2069\\uFEFF";

/** For character classes: white space. `\s` will not do, since it takes in U+FEFF. */
export const SPACE = "\\t-\\r \\u0085\\u00A0\\u2000-\\u200A\\u2028\\u2029\\u202F\\u205F\\u3000";

export const BREAK = /[\n\v\r\u2028\u2029]/;

export interface Range {
  readonly start: number;
  readonly end: number;
}
