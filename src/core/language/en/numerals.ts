import { toCardinal } from "n2words/en-GB";
import type { NumberWords } from "../numerals/number-words.ts";

export const en: NumberWords = {
  cardinal: (value) => toCardinal(value),
  inflectsUnits: true,
  // "A 30-day period".
  isAdjective: (words, count, after) =>
    /^[a-z]*[^s]$/i.test(words.split(/[\s-]/).at(-1) ?? "") &&
    (count !== 1 || /^\s+(?:terms?|periods?)\b/.test(after)),
};
