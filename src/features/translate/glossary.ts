import type * as z from "zod/mini";
import { lineOf, type Line } from "../../core/contract/lines.ts";
import { findUses, termKey } from "../../core/contract/terms/uses.ts";
import { groupBy } from "../../core/group-by.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { TRANSLATION_WORDS } from "../../core/language/translation/translation.ts";
import type { Entry as EntrySchema } from "./roles/fields.ts";

export type Entry = z.infer<typeof EntrySchema>;

/** How each defined term and name is to be translated, wherever it stands. */
export type Glossary = readonly Entry[];

export interface LanguagePair {
  readonly from: LanguageCode;
  readonly to: LanguageCode;
}

export const keyOf = (words: string, language: LanguageCode): string =>
  termKey(lineOf(words, language).text, language);

/** The entries under each key that one of their sides may have. An entry's own spelling comes before another's case. */
export function indexed(
  glossary: Glossary,
  side: "original" | "translation",
  language: LanguageCode,
): Map<string, Entry> {
  const { otherCases } = TRANSLATION_WORDS[language];
  const inflected = glossary.flatMap((entry) =>
    (otherCases?.(lineOf(entry[side], language).text) ?? []).map(
      (words) => [words, entry] as const,
    ),
  );
  const own = glossary.map((entry) => [entry[side], entry] as const);
  return new Map([...inflected, ...own].map(([words, entry]) => [keyOf(words, language), entry]));
}

/** Less the entries with an empty side. Of two for one term, the first stands. */
export function tidied(glossary: Glossary, from: LanguageCode): Entry[] {
  const whole = glossary
    .map((one) => ({ ...one, original: one.original.trim(), translation: one.translation.trim() }))
    .filter(({ original, translation }) => keyOf(original, from) !== "" && translation !== "");
  return [...groupBy(whole, ({ original }) => keyOf(original, from)).values()].flatMap((same) =>
    same.slice(0, 1),
  );
}

/** The entries that some of these lines use. */
export function usedIn(glossary: Glossary, lines: readonly Line[], from: LanguageCode): Entry[] {
  const index = indexed(glossary, "original", from);
  const used = new Set(findUses(lines, index.keys(), from).map(({ key }) => index.get(key)));
  return glossary.filter((entry) => used.has(entry));
}
