import { ASKING_WORDS } from "../../language/asking/asking.ts";
import { TOPICS } from "../../language/deal/deal-words.ts";
import { perDealLanguage, topicCues } from "../../language/deal/deal.ts";
import type { LanguageCode } from "../../language/language.ts";
import { perLanguage } from "../../language/patterns.ts";

const stopWords = perDealLanguage((words) => new RegExp(`^${words.any(words.stopWords)}$`));

const MOST_REMEMBERED = 50_000;
/** A contract repeats a few thousand words. A stop word has the empty stem. */
const stems = perLanguage(() => new Map<string, string>());

function stemOf(word: string, language: LanguageCode): string {
  const known = stems(language);
  let stem = known.get(word);
  if (stem === undefined) {
    const own = /^[a-z]/.test(word) ? "en" : language;
    stem = stopWords(own).test(word) ? "" : ASKING_WORDS[own].stem(word);
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(word, stem);
  }
  return stem;
}

/** @param lower Plain text in lower case. */
export const termsOf = (lower: string, language: LanguageCode): string[] =>
  (lower.match(/\p{L}{2,}/gu) ?? []).map((word) => stemOf(word, language)).filter(Boolean);

/** Topics are indexed as words that no text can hold. */
export const topicTermsOf = (lower: string, language: LanguageCode): string[] =>
  TOPICS.filter((topic) => topicCues(language)[topic].test(lower)).map((topic) => `#${topic}`);
