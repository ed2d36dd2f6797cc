import { LATIN_DIGITS } from "../text/characters.ts";
import { ar } from "./ar/traits.ts";
import { en } from "./en/traits.ts";
import { fa } from "./fa/traits.ts";
import type { Script, Traits } from "./traits.ts";

/** The first is the default. */
export const LANGUAGE_CODES = ["en", "fa", "ar"] as const;
export type LanguageCode = (typeof LANGUAGE_CODES)[number];

export const LANGUAGES: Readonly<Record<LanguageCode, Traits>> = { en, fa, ar };

export const languagesIn = (script: Script): LanguageCode[] =>
  LANGUAGE_CODES.filter((code) => LANGUAGES[code].script === script);

export const shareScript = (one: LanguageCode, other: LanguageCode): boolean =>
  LANGUAGES[one].script === LANGUAGES[other].script;

export const ANY_DIGIT = /[0-9٠-٩۰-۹]/g;

/** Rewrites digits of any of the three scripts in `digits`. */
export function withDigits(text: string, digits: string): string {
  // All three runs of digits start at a multiple of sixteen.
  return text.replace(ANY_DIGIT, (digit) => digits.charAt(digit.charCodeAt(0) % 16));
}

/** Rewrites digits as a new text in this language has them. */
export function inUsualDigits(text: string, language: LanguageCode): string {
  const { writesOwnDigits, digits } = LANGUAGES[language];
  return withDigits(text, writesOwnDigits ? digits : LATIN_DIGITS);
}

export const digitsOf = (value: number, language: LanguageCode, leastDecimals = 0): string =>
  value.toLocaleString(LANGUAGES[language].writesOwnDigits ? language : "en", {
    minimumFractionDigits: leastDecimals,
    maximumFractionDigits: 4,
  });
