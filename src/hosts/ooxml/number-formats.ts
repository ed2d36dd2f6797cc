import { englishCardinal, englishOrdinal } from "../../core/language/en/spelled-numbers.ts";
import { withDigits } from "../../core/language/language.ts";
import { roman } from "../../core/text/roman.ts";

/** Word goes on from "z" to "aa" and "bb". */
const lettered =
  (alphabet: string) =>
  (value: number): string =>
    alphabet.charAt((value - 1) % alphabet.length).repeat(Math.ceil(value / alphabet.length));

const latin = lettered("abcdefghijklmnopqrstuvwxyz");
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** ECMA-376 §17.18.59. */
const FORMATS = new Map<string, (value: number) => string>([
  ["none", () => ""],
  ["decimalZero", (value) => String(value).padStart(2, "0")],
  ["lowerLetter", latin],
  ["upperLetter", (value) => latin(value).toUpperCase()],
  ["lowerRoman", roman],
  ["upperRoman", (value) => roman(value).toUpperCase()],
  ["ordinal", (value) => String(value) + englishOrdinal(value).slice(-2)],
  ["cardinalText", (value) => capitalised(englishCardinal(value))],
  ["ordinalText", (value) => capitalised(englishOrdinal(value))],
  ["numberInDash", (value) => `- ${String(value)} -`],
  ["arabicAlpha", lettered("أبتثجحخدذرزسشصضطظعغفقكلمنهوي")],
  ["arabicAbjad", lettered("أبجدهوزحطيكلمنسعفصقرشتثخذضظغ")],
  ["hebrew2", lettered("אבגדהוזחטיכלמנסעפצקרשת")],
  ["hindiNumbers", (value) => withDigits(String(value), "०१२३४५६७८९")],
]);

/** The largest number that Word lets a list start from. */
const LARGEST = 32_767;

/** Formats not listed here come out as plain digits. */
export function formatNumber(value: number, format: string): string {
  const spell = value >= 0 && value <= LARGEST ? FORMATS.get(format) : undefined;
  return (spell ?? String)(value);
}
