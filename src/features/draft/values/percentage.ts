import { DRAFT_WORDS, draftWords } from "../../../core/language/draft/draft.ts";
import { digitsOf, type LanguageCode } from "../../../core/language/language.ts";
import { NUMERALS } from "../../../core/language/numerals/numerals.ts";
import { plain } from "../../../core/text/plain.ts";
import { folded, hasAtMost, readWholly } from "./number.ts";
import type { Parsed } from "./reading.ts";

const SIGN = new RegExp(plain(`^% ?| ?(?:%|${draftWords(({ typed }) => typed.percent)})$`));

export function readPercentage(typed: string, language: LanguageCode): Parsed<number> {
  const text = folded(typed);
  const reading = readWholly(text.replace(SIGN, ""), language);
  if ("problem" in reading)
    return reading.problem === "ambiguous-number" ? reading : { problem: "not-a-percentage" };
  // With no sign, 0.05 may be five per cent as a spreadsheet holds it.
  const isFraction = !SIGN.test(text) && reading.value > 0 && reading.value < 1;
  return isFraction || reading.value > 100 || !hasAtMost(4, reading.value)
    ? { problem: "not-a-percentage" }
    : reading;
}

export function writePercentage(value: number, language: LanguageCode): string {
  return DRAFT_WORDS[language].percentage(
    digitsOf(value, language),
    NUMERALS[language].cardinal(value),
  );
}
