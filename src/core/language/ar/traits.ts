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
  smallWords:
    "و أو في من على إلى عن مع أن ما لدى هذا هذه ذلك تلك أي أية كل التي الذي به بها له لها فيه فيها عليه عليها منه منها هو هي قد ثم",
  isAssumed: true,
};
