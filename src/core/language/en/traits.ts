import type { Traits } from "../traits.ts";

export const en: Traits = {
  name: "English",
  locale: "en-US",
  dateLocale: "en-GB",
  script: "latin",
  direction: "ltr",
  hasCapitals: true,
  joinsWords: false,
  verb: "middle",
  digits: "0123456789",
  writesOwnDigits: true,
  calendar: "gregorian",
  hijri: "solar-hijri",
  telltales: { spelling: "(?!)", words: "the|and|shall" },
  isAssumed: true,
};
