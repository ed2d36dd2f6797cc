import { numberToWords } from "@persian-tools/persian-tools";
import fc from "fast-check";
import { toCardinal as arabic } from "n2words/ar-SA";
import { toCardinal as british } from "n2words/en-GB";
import { toCardinal as american } from "n2words/en-US";
import { toCardinal as persian } from "n2words/fa-IR";
import { describe, expect, it } from "vitest";
import type { LanguageCode } from "../../language/language.ts";
import { plain } from "../../text/plain.ts";
import { readNumber, readOrdinal } from "./numbers.ts";

function read(words: string, language: LanguageCode, reader = readNumber) {
  const text = plain(words).toLowerCase();
  const number = reader(text, 0, language);
  return { value: number?.readings[0], rest: text.slice(number?.end) };
}

/** Groups of three digits, with the zeros, ones and twos that the grammars treat apart. */
const amounts = fc
  .array(fc.oneof(fc.integer({ min: 0, max: 999 }), fc.constantFrom(0, 0, 1, 2, 100, 200)), {
    minLength: 1,
    maxLength: 5,
  })
  .map((groups) => groups.reduce((sum, group) => sum * 1000 + group, 0));

describe.each<[string, LanguageCode, (value: number) => string]>([
  ["n2words, American", "en", american],
  ["n2words, British", "en", british],
  ["n2words, Persian", "fa", persian],
  ["Persian Tools", "fa", (value) => String(numberToWords(value))],
  ["n2words, Arabic masculine", "ar", arabic],
  ["n2words, Arabic feminine", "ar", (value) => arabic(value, { gender: "feminine" })],
])("%s", (_, language, spell) => {
  it("is read back as the number that it spelled", () => {
    fc.assert(
      fc.property(amounts, (value) => {
        expect(read(spell(value), language), spell(value)).toEqual({ value, rest: "" });
      }),
      { seed: 4, numRuns: 2000 },
    );
  });
});

it.each<[LanguageCode, string, number]>([
  ["en", "Fifteen Hundred", 1500],
  ["en", "one million, two hundred thousand", 1_200_000],
  ["en", "sixty-six and two-thirds", 66.6666666666667],
  ["en", "two and a half million", 2_500_000],
  ["en", "one point two five", 1.25],
  ["en", "Ten and 50/100", 10.5],
  ["en", "1.5 million", 1_500_000],
  ["en", "1,000.50", 1000.5],
  ["en", "1.000,50", 1000.5],
  ["en", "1 000 000", 1_000_000],
  ["en", "12,00,000", 1_200_000],
  ["en", "1.500", 1.5],
  ["fa", "۱.۵۰۰", 1500],
  ["fa", "۱٬۰۰۰", 1000],
  ["fa", "1/000/000", 1_000_000],
  ["fa", "۲/۵", 2.5],
  ["fa", "۲ میلیون و ۵۰۰ هزار", 2_500_000],
  ["fa", "يكصدوبيست‌وپنج ميليون", 125_000_000],
  ["fa", "دو هزار و پانصد میلیارد", 2.5e12],
  ["fa", "یک میلیون و نیم", 1_500_000],
  ["fa", "دو و بیست و پنج صدم", 2.25],
  ["ar", "١٢٬٥٠٠٫٧٥", 12_500.75],
  ["ar", "مائتا ألف", 200_000],
  ["ar", "مليون ونصف", 1_500_000],
  ["ar", "مائة ألف وخمسون ألفاً", 150_000],
  ["ar", "ثماني عشرة", 18],
])("reads %s %s", (language, words, value) => {
  expect(read(words, language)).toEqual({ value, rest: "" });
});

it.each<[LanguageCode, string, number | undefined]>([
  ["en", "two and three", 2],
  ["en", "one hundred and two hundred", 100],
  ["en", "thirty, five", 30],
  ["en", "7.1.2", undefined],
  ["fa", "سهم", undefined],
  ["fa", "دو و سه", 2],
  ["ar", "ستكون", undefined],
])("does not run numbers or words together in %s %s", (language, words, value) => {
  expect(read(words, language).value).toBe(value);
});

it.each<[LanguageCode, string, number]>([
  ["en", "twenty-first", 21],
  ["fa", "بیست و سوم", 23],
  ["ar", "الحادي عشر", 11],
  ["ar", "الحادية والعشرون بعد السبعمائة", 721],
  ["ar", "الأولى بعد المائة", 101],
  ["ar", "سادساً", 6],
])("reads the ordinal %s %s", (language, words, value) => {
  expect(read(words, language, readOrdinal)).toEqual({ value, rest: "" });
});
