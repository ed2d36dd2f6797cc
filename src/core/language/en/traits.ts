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
  smallWords:
    "a an the this that these those such any all each its it their of to in on at by for from with as under upon into and or is are be been has have which if than other",
  isAssumed: true,
};
