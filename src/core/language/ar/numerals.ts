import { toCardinal } from "n2words/ar-SA";
import type { NumberWords } from "../numerals/number-words.ts";
import type { Unit } from "../vocabulary/vocabulary.ts";

const ORDINALS = "حادي ثاني ثالث رابع خامس سادس سابع ثامن تاسع عاشر".split(" ");
const NOMINATIVE = /(?:مدت|قدر|اقصا)ها? $/;
/** A noun is singular after eleven and more. */
const SINGULARS: Readonly<Record<string, string>> = { مواد: "مادة", بنود: "بنداً", فقرات: "فقرة" };
const TATWEEL = "\u0640";

const isFeminine = (unit: Unit): boolean => unit === "year" || unit === "hour";
const mendUnit = (word: string): string => word.replace("ًا", "اً");

export const cardinal = (value: number, feminine = false): string =>
  toCardinal(value, { gender: feminine ? "feminine" : "masculine" });

/** Duals and tens, in the case that they take after a preposition. «ثمان» only looks like a dual. */
export const oblique = (words: string): string =>
  words.replace(/ثمان(?= |$)/g, "ثماني").replace(/(?<=..)[وا]ن(?= |$)/g, "ين");

export const oneOf = (noun: string, unit: Unit): string =>
  `${noun} ${isFeminine(unit) ? "واحدة" : "واحد"}`;

/** Up to the ninety-ninth. n2words has compound ones wrong. */
export function ordinal(value: number, noun: string, like = ""): string {
  const stem = value === 1 ? "أول" : (ORDINALS[(value - 1) % 10] ?? "");
  // With no noun before it, it is mostly an adverb: «عاشراً», «حادي عشر».
  if (noun === "" && value < 20 && !like.startsWith("ال"))
    return `${stem}${value <= 10 ? "اً" : " عشر"}`;
  const ending = !/[ةه]$/.test(noun) ? "" : value === 1 ? "ى" : "ة";
  const ones = `ال${stem}${ending}`;
  if (value < 20) return value <= 10 ? ones : `${ones} عشر${ending}`;
  const tens = `ال${toCardinal(value - (value % 10))}`;
  return value % 10 === 0 ? tens : `${ones} و${tens}`;
}

export const ar: NumberWords = {
  cardinal,
  ordinal,
  declined(value, unit, old, lead) {
    const words = cardinal(value, isFeminine(unit));
    // "Its length is …" takes the nominative, and a preposition or "a period of" does not.
    return /ون(?: |$)/.test(old) || (!/ين(?: |$)/.test(old) && NOMINATIVE.test(lead))
      ? words
      : oblique(words);
  },
  counting: (value, noun) => [
    oblique(cardinal(value, /(?:[ةه]|ات|مواد)$/.test(noun))),
    value > 10 ? (SINGULARS[noun] ?? noun) : noun,
  ],
  inflectsUnits: true,
  isSaidByNoun: (count) => count <= 2,
  preposition: /^[بل](?=\p{L}{3})/u,
  businessDays: (plural) => (plural === "few" ? "أيام عمل" : "يوم عمل"),
  mendUnit,
  mendPeriod: (text, count, unit, isJoined) =>
    count === 1
      ? oneOf(text.replace(/ واحدة?$/, ""), unit)
      : (isJoined && count > 2 ? TATWEEL : "") + mendUnit(oblique(text)),
};
