import { readNumber } from "../../../core/contract/values/numbers.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../../core/language/language.ts";
import { plain } from "../../../core/text/plain.ts";
import type { Parsed } from "./reading.ts";

/** Beyond this a double cannot hold the small change. */
const LARGEST = 1e13;
/** Check reads "1,000,00" in a contract as best it can. An answer must be typed again. */
const MISGROUPED =
  /\d[,٬،']\d{3}[,٬،'](?!\d{3}(?!\d))|\d[,٬،']\d{4}|\d{4}[,٬،']\d{3}|\d[٬،']\d{1,2}(?!\d)/;

/** An answer may be in any of the languages. The contract's own is tried first. */
export const languagesFrom = (language: LanguageCode): LanguageCode[] => [
  ...new Set([language, ...LANGUAGE_CODES]),
];

export const folded = (text: string): string =>
  plain(text).toLowerCase().replace(/\s+/g, " ").trim();

/** @param text Folded, and nothing but one number, in digits or words. */
export function readWholly(text: string, language: LanguageCode): Parsed<number> {
  const readings =
    languagesFrom(language)
      .map((code) => readNumber(text, 0, code))
      .find((number) => number?.end === text.length)?.readings ?? [];
  const [value] = readings;
  if (value === undefined || !(value < LARGEST) || MISGROUPED.test(text))
    return { problem: "not-a-number" };
  if (new Set(readings).size > 1) return { problem: "ambiguous-number" };
  // "1.1 million" leaves a trace of binary arithmetic.
  return { value: Number(value.toPrecision(15)) };
}

export const hasAtMost = (decimals: number, value: number): boolean =>
  Number(value.toFixed(decimals)) === value;
