import type { LanguageCode } from "../../../core/language/language.ts";
import { cardinalOf } from "../../../core/language/number-words.ts";
import { plain } from "../../../core/text/plain.ts";
import { digitsOf, folded, hasAtMost, readWholly } from "./number.ts";
import type { Parsed } from "./reading.ts";

const SIGN = new RegExp(plain("^% ?| ?(?:%|per ?cent|در ?صد|(?:في ال|بال)ما?ئة)$"));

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
  const [digits, words] = [digitsOf(value, language), cardinalOf(value, language)];
  if (language === "fa") return `${words} درصد (${digits}٪)`;
  return language === "ar" ? `${digits}% (${words} في المائة)` : `${words} per cent (${digits}%)`;
}
