import { ASKING_WORDS } from "../../language/asking/asking.ts";
import { TOPICS } from "../../language/deal/deal-words.ts";
import { perDealLanguage, topicCues } from "../../language/deal/deal.ts";
import type { LanguageCode } from "../../language/language.ts";

const stopWords = perDealLanguage((words) => new RegExp(`^${words.any(words.stopWords)}$`));

/** @param lower Plain text in lower case. */
export function termsOf(lower: string, language: LanguageCode): string[] {
  return (lower.match(/\p{L}{2,}/gu) ?? []).flatMap((word) => {
    const own = /^[a-z]/.test(word) ? "en" : language;
    return stopWords(own).test(word) ? [] : ASKING_WORDS[own].stem(word);
  });
}

/** Topics are indexed as words that no text can hold. */
export const topicTermsOf = (lower: string, language: LanguageCode): string[] =>
  TOPICS.filter((topic) => topicCues(language)[topic].test(lower)).map((topic) => `#${topic}`);
