import { lineOf } from "../../../core/contract/lines.ts";
import { LANGUAGES } from "../../../core/language/language.ts";
import type { Glossary, LanguagePair } from "../glossary.ts";
import { MERGE_FIELD, withoutMergeFields } from "./merge-fields.ts";
import { uncopied, type Mismatch } from "./mismatch.ts";
import { nameTest } from "./names.ts";
import { negationMismatches } from "./negations.ts";
import { valueMismatches } from "./values.ts";

export type Prove = (original: string, translation: string) => Mismatch[];

/** Gives a function that finds each amount, date, period, name, reference and negation that stands in only one of two texts. */
export function proverOf(glossary: Glossary, languages: LanguagePair): Prove {
  const proveNames = nameTest(glossary, languages);
  // No date is converted, so both texts are read in the original's calendar.
  const { hijri } = LANGUAGES[languages.from];
  return (original, translation) => {
    const lines = [
      lineOf(withoutMergeFields(original), languages.from),
      lineOf(withoutMergeFields(translation), languages.to),
    ] as const;
    const names = proveNames(...lines);
    return [
      ...valueMismatches(...lines, hijri),
      ...uncopied(MERGE_FIELD, original, translation),
      ...names.mismatches,
      ...negationMismatches(...lines, names.matched),
    ];
  };
}
