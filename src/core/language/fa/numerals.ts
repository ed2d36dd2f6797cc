import { toCardinal } from "n2words/fa-IR";
import type { NumberWords } from "../numerals/number-words.ts";

export const fa: NumberWords = {
  // n2words leaves out the "and" after a single thousand, and misspells three and four hundred.
  cardinal: (value) =>
    toCardinal(value)
      .replace(/هزار (?!و |میلیارد|ممی)/g, "هزار و ")
      .replaceAll("\u064A", "ی")
      .replaceAll("چهار صد", "چهارصد"),
  ordinal: (value) => `${toCardinal(value)}م`.replace(/سهم$/, "سوم").replace(/سیم$/, "سی\u200Cام"),
  inflectsUnits: false,
};
