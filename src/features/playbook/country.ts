import { groupBy } from "../../core/group-by.ts";
import { COUNTRIES, type Country, type Place } from "../../core/language/countries.ts";
import type { Playbook } from "./playbook.ts";

/** The countries to choose from. None where the choice would change nothing. */
export const countriesOf = ({ country = [...COUNTRIES], rules }: Playbook): Country[] =>
  rules.some((rule) => rule.country ?? rule.law?.some((one) => one.country)) ? country : [];

/** Without the rules and the articles of other countries. */
export const inCountry = (playbook: Playbook, place: Place = "other"): Playbook =>
  countriesOf(playbook).length === 0
    ? playbook
    : {
        ...playbook,
        rules: playbook.rules
          .filter(({ country }) => country?.includes(place) ?? true)
          .map(({ country, law = [], ...rule }) => {
            const held = law.filter((one) => (one.country ?? place) === place);
            return {
              ...rule,
              ...(country && { country: [place] }),
              ...(held.length > 0 && { law: held }),
            };
          }),
      };

/** Each statute that the rules rest on, with its articles, as a paper that cites them. */
export const citationsOf = ({ rules }: Playbook): string[] =>
  Array.from(
    groupBy(
      rules.flatMap(({ law = [] }) => law),
      ({ statute }) => statute,
    ),
    ([statute, all]) => `${statute}: ${all.map(({ article }) => article).join(", ")}`,
  );
