import { toCardinal as arabic } from "n2words/ar-SA";
import { toCardinal as english } from "n2words/en-GB";
import { toCardinal as persian } from "n2words/fa-IR";
import type { LanguageCode } from "./language.ts";

export function cardinalOf(value: number, language: LanguageCode, isFeminine = false): string {
  if (language === "ar") return arabic(value, { gender: isFeminine ? "feminine" : "masculine" });
  if (language === "en") return english(value);
  // n2words leaves out the "and" after a single thousand.
  return persian(value).replace(/هزار (?!و |میلیارد|ممی)/g, "هزار و ");
}

/** Arabic duals and tens, in the case that they take after a preposition. «ثمان» only looks like a dual. */
export const oblique = (words: string): string =>
  words.replace(/ثمان(?= |$)/g, "ثماني").replace(/(?<=..)[وا]ن(?= |$)/g, "ين");

const ARABIC_ORDINALS = "حادي ثاني ثالث رابع خامس سادس سابع ثامن تاسع عاشر".split(" ");

/** As a clause is headed, from the second to the ninety-ninth. n2words has compound ones wrong. */
export function ordinalOf(value: number, language: "fa" | "ar", isFeminine: boolean): string {
  if (language === "fa")
    return `${persian(value)}م`.replace(/سهم$/, "سوم").replace(/سیم$/, "سی\u200Cام");
  const ending = isFeminine ? "ة" : "";
  const ones = `ال${ARABIC_ORDINALS[(value - 1) % 10] ?? ""}${ending}`;
  if (value < 20) return value <= 10 ? ones : `${ones} عشر${ending}`;
  const tens = `ال${arabic(value - (value % 10))}`;
  return value % 10 === 0 ? tens : `${ones} و${tens}`;
}
