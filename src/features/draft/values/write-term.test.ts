import fc from "fast-check";
import { expect, it } from "vitest";
import { lineOf } from "../../../core/contract/lines.ts";
import { disagrees, findQuantities } from "../../../core/contract/values/quantities.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../../core/language/language.ts";
import type { TermName } from "../kinds.ts";
import { CURRENCIES } from "./currencies.ts";
import { writeTerm } from "./write-term.ts";

const write = (language: LanguageCode, term: TermName, typed: string, currency?: string) =>
  writeTerm(term, { language, terms: { currency, [term]: typed } });

it.each<[LanguageCode, TermName, string, string]>([
  ["en", "fee", "$12,000", "USD 12,000 (twelve thousand US dollars)"],
  [
    "en",
    "fee",
    "1.234,50 €",
    "EUR 1,234.50 (one thousand two hundred and thirty-four euros and fifty cents)",
  ],
  [
    "en",
    "fee",
    "1.1 million pounds",
    "GBP 1,100,000 (one million one hundred thousand pounds sterling)",
  ],
  ["en", "rent", "aed 5k per month", "AED 5,000 (five thousand UAE dirhams)"],
  ["fa", "rent", "۸۵ میلیون تومان", "۸۵٬۰۰۰٬۰۰۰ تومان (هشتاد و پنج میلیون تومان)"],
  ["fa", "fee", "۲/۵۰۰/۰۰۰ ريال", "۲٬۵۰۰٬۰۰۰ ریال (دو میلیون و پانصد هزار ریال)"],
  ["fa", "fee", "400300 ریال", "۴۰۰٬۳۰۰ ریال (چهارصد هزار و سیصد ریال)"],
  ["ar", "fee", "٢٠٠٬٠٠٠ ريال سعودي", "٢٠٠٬٠٠٠ ريال سعودي (فقط مئتا ألف ريال سعودي لا غير)"],
  ["ar", "fee", "EGP 75", "75 جنيه مصري (فقط خمسة وسبعون جنيهاً مصرياً لا غير)"],
  ["en", "duration", "1.5 years", "eighteen (18) months"],
  ["en", "duration", "a year", "one (1) year"],
  ["en", "duration", "thirty (30) business days", "thirty (30) working days"],
  ["fa", "fee", "1500 ریال", "۱٬۵۰۰ ریال (هزار و پانصد ریال)"],
  ["fa", "duration", "6 months", "شش (۶) ماه"],
  ["ar", "duration", "سنتان", "سنتين"],
  ["ar", "duration", "3 years", "ثلاث (3) سنوات"],
  ["ar", "duration", "8 years", "ثماني (8) سنوات"],
  ["ar", "duration", "١٢ شهراً", "اثني عشر (١٢) شهراً"],
  ["en", "weekly-hours", "37.5", "thirty-seven point five (37.5) hours"],
  ["en", "late-interest", "4% a year", "four per cent (4%)"],
  ["fa", "advance", "٪۲۰", "بیست درصد (۲۰٪)"],
  ["en", "date", "march 1st, 2027", "1 March 2027"],
  ["en", "date", "25/03/2027", "25 March 2027"],
  ["en", "date", "1406/01/15", "15 Farvardin 1406 SH"],
  ["fa", "date", "۱۴۰۳/۱۲/۳۰", "۳۰ اسفند ۱۴۰۳"],
  ["fa", "date", "2027-03-01", "۱ مارس ۲۰۲۷ میلادی"],
  ["ar", "date", "3/4/2027", "3 أبريل 2027"],
  ["ar", "date", "1448/09/01 هـ", "1 رمضان 1448 هـ"],
])("in %s, %s typed as %s reads %s", (language, term, typed, value) => {
  expect(write(language, term, typed)).toEqual({ value });
});

it.each<[LanguageCode, TermName, string, string]>([
  ["en", "fee", "EUR 1.500", "ambiguous-number"],
  ["en", "fee", "USD 1,000,00", "not-a-number"],
  ["en", "fee", "USD -5", "not-a-number"],
  ["en", "fee", "USD 500 per month", "not-a-number"],
  ["en", "rent", "USD 500 per year", "not-a-number"],
  ["en", "fee", "USD 1234.567", "too-precise"],
  ["en", "fee", "5000", "no-currency"],
  ["ar", "fee", "5000 ريال", "ambiguous-currency"],
  ["en", "duration", "12", "no-unit"],
  ["en", "duration", "thirty (60) days", "not-a-period"],
  ["en", "duration", "2 years and renewable", "not-a-period"],
  ["en", "advance", "0.2", "not-a-percentage"],
  ["en", "advance", "120%", "not-a-percentage"],
  ["en", "date", "03/04/2027", "ambiguous-date"],
  ["fa", "date", "۱۴۰۴/۱۲/۳۰", "no-such-day"],
  ["en", "date", "1 March", "not-a-date"],
  ["en", "purpose", "a\u0000b", "not-text"],
])("in %s, %s typed as %s is refused as %s", (language, term, typed, problem) => {
  expect(write(language, term, typed)).toEqual({ problem });
});

it("lets the contract's currency settle a bare amount or a shared name", () => {
  expect(write("en", "fee", "20", "QAR")).toEqual({ value: "QAR 20 (twenty Qatari riyals)" });
  expect(write("en", "fee", "$20", "CAD")).toEqual({ value: "CAD 20 (twenty Canadian dollars)" });
});

it.each(LANGUAGE_CODES)(
  "writes %s figures whose words and digits Check reads alike",
  (language) => {
    const figure = fc.oneof(
      fc
        .tuple(
          fc.integer({ min: 1, max: 9999 }),
          fc.constantFrom(1, 100, 1000, 1e6),
          fc.constantFrom(...CURRENCIES),
        )
        .map(([count, scale, { code }]) => ["fee", count * scale, code] as const),
      fc
        .tuple(
          fc.integer({ min: 1, max: 400 }),
          fc.constantFrom("days", "weeks", "months", "years"),
        )
        .map(([count, unit]) => ["duration", count, unit] as const),
    );
    fc.assert(
      fc.property(figure, ([term, count, unit]) => {
        const { value } = write(language, term, `${count} ${unit}`) as { value: string };
        const quantities = findQuantities(lineOf(value, language), []);
        expect(
          quantities.map((one) => !disagrees(one) && one.readings[0]),
          value,
        ).toEqual(quantities.map(() => count));
        expect(quantities).not.toEqual([]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  },
);
