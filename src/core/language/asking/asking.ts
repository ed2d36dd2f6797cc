import { ar } from "../ar/asking.ts";
import { mapValues } from "../deal/deal.ts";
import { en } from "../en/asking.ts";
import { fa } from "../fa/asking.ts";
import type { LanguageCode } from "../language.ts";
import { perLanguage } from "../patterns.ts";
import type { AskingWords } from "./asking-words.ts";

export const ASKING_WORDS: Readonly<Record<LanguageCode, AskingWords>> = { en, fa, ar };

/** For plain text in lower case. */
export const askingPatterns = perLanguage(({ code, any, whole }) => {
  const { declined, overview, questionWords, authority, openers, ordinary, titled } =
    ASKING_WORDS[code];
  return {
    declined: mapValues(declined, (words) => new RegExp(whole(words))),
    overview: new RegExp(`^\\s*${any(overview)}[\\s.?؟!]*$`),
    listHeading: new RegExp(whole(ASKING_WORDS[code].listHeading)),
    questionWord: new RegExp(`^${any(questionWords)}$`),
    authority: new RegExp(whole(authority), "g"),
    opener: new RegExp(`^${any(openers)}$`),
    ordinary: new RegExp(`^${any(ordinary)}$`),
    titled: new RegExp(whole(titled), "g"),
  };
});
