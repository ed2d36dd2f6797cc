import { plain } from "../text/plain.ts";
import { ar } from "./ar/vocabulary.ts";
import { en } from "./en/vocabulary.ts";
import { fa } from "./fa/vocabulary.ts";
import { LANGUAGES, type LanguageCode } from "./language.ts";
import type { Traits } from "./traits.ts";
import type { Vocabulary, Words } from "./vocabulary/vocabulary.ts";

export const VOCABULARY: Readonly<Record<LanguageCode, Vocabulary>> = { en, fa, ar };

/** For character classes. Much faster than `\p{L}`, and enough for the scripts that we read. */
export const LETTERS = "A-Za-z\\u00C0-\\u024F\\u0620-\\u064A\\u066E-\\u06D3";
export const WORD_START = `(?<![${LETTERS}])`;
export const WORD_END = `(?![${LETTERS}])`;

export interface Grammar extends Vocabulary, Traits {
  readonly code: LanguageCode;
  /** Any of these words, as a group that matches plain text in lower case. */
  readonly any: (...words: Words[]) => string;
  /** The same, as whole words. */
  readonly whole: (...words: Words[]) => string;
}

/** Builds something for a language when it is first needed. */
export function perLanguage<T>(build: (grammar: Grammar) => T): (code: LanguageCode) => T {
  const built = new Map<LanguageCode, T>();
  return (code) => {
    const known = built.get(code) ?? build(grammarOf(code));
    built.set(code, known);
    return known;
  };
}

function grammarOf(code: LanguageCode): Grammar {
  const space = LANGUAGES[code].joinsWords ? "\\s{0,9}" : "\\s{1,9}";
  const any = (...words: Words[]): string => {
    const source = plain(words.filter(Boolean).join("|")).replace(
      /\[(?:\\.|[^\]])*\]|\\.| /g,
      (part) => (part === " " ? space : part),
    );
    return `(?:${source || "(?!)"})`;
  };
  return {
    ...LANGUAGES[code],
    ...VOCABULARY[code],
    code,
    any,
    whole: (...words) => WORD_START + any(...words) + WORD_END,
  };
}

/** Joins some words of every language in a group, spelled and spaced as they stand. */
export const unionOver =
  <T>(languages: Readonly<Record<LanguageCode, T>>) =>
  (pick: (words: T) => string): string =>
    `(?:${Object.values(languages).map(pick).filter(Boolean).join("|")})`;

/** For small words, which contracts borrow across languages. The group matches plain text. */
export const inAnyLanguage = (pick: (words: Vocabulary) => Words): string =>
  plain(unionOver(VOCABULARY)(pick));

/** Matches a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Like `matchAll`, but without copying the pattern, which is slow for a long one. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  if (!pattern.global && !pattern.sticky) throw new Error("The pattern needs the g flag");
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text)); matches.push(match))
    if (match[0] === "") pattern.lastIndex++;
  return matches;
}

/** Where a sticky pattern ends, if it stands at `at`. */
export function endOf(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** One group for each entry of a table, and a way to tell which of them matched. */
export function choiceOf<Key>(entries: readonly (readonly [Key, string])[]): {
  source: string;
  keyOf: (match: RegExpExecArray) => Key | undefined;
} {
  return {
    source: `(?:${entries.map(([, source]) => `(${source})`).join("|") || "(?!)"})`,
    keyOf: (match) => entries[match.slice(1).findIndex(Boolean)]?.[0],
  };
}

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
