import { COUNTRIES, type Country } from "../../core/language/countries.ts";
import { DRAFT_WORDS } from "../../core/language/draft/draft.ts";
import type { DraftAnswers } from "./answers.ts";
import { choose, synonymsOf } from "./synonyms.ts";

export const namesOfCountry = (country: Country): string[] => [
  ...synonymsOf("countries", country),
  ...Object.values(DRAFT_WORDS).map(({ countries }) => countries[country]),
];

/** Whose formalities the draft must meet: the country chosen, or else the one whose law governs. */
export const countryOf = ({ country, terms: { law = "" } }: DraftAnswers): Country | undefined =>
  country ??
  law
    .split(/[\s,،.()]+/)
    .map((word) => choose(word, COUNTRIES, namesOfCountry))
    .find(Boolean);
