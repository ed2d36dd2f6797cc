import type { Traits } from "../traits.ts";

export const ar: Traits = {
  name: "العربية",
  locale: "ar-SA",
  dateLocale: "ar",
  script: "arabic",
  direction: "rtl",
  hasCapitals: false,
  joinsWords: true,
  verb: "first",
  digits: "٠١٢٣٤٥٦٧٨٩",
  // Latin digits are usual in the Gulf, and match Word's own numbers.
  writesOwnDigits: false,
  calendar: "gregorian",
  hijri: "lunar-hijri",
  telltales: { spelling: "[ةإ]|(?<!\\p{L})ال", words: "في|على|هذا" },
  isAssumed: true,
};
