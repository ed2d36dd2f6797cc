import { mapValues } from "../deal/deal.ts";
import { perLanguage } from "../patterns.ts";
import { ar } from "../ar/asking.ts";
import { en } from "../en/asking.ts";
import { fa } from "../fa/asking.ts";

/** For plain text in lower case. */
export const askingPatterns = perLanguage(({ code, any, whole }) => {
  const { declined, overview, questionWords, firstPerson } = { en, fa, ar }[code];
  return {
    declined: mapValues(declined, (words) => new RegExp(whole(words))),
    overview: new RegExp(`^\\s*${any(overview)}[\\s.?؟!]*$`),
    questionWord: new RegExp(`^${any(questionWords)}$`),
    firstPerson: new RegExp(whole(firstPerson)),
  };
});
