import { DRAFT_WORDS } from "../../core/language/draft/draft.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { plain } from "../../core/text/plain.ts";
import {
  PARTY_FIELDS,
  PERSON_TYPES,
  type PartyAnswers,
  type PartyField,
  type Person,
  type PersonType,
} from "./answers.ts";
import type { Template } from "./templates.ts";

export const personsOf = ({ others = [], ...first }: PartyAnswers): Person[] => [first, ...others];

export const detailsOf = (party: PartyAnswers): string[] =>
  personsOf(party).flatMap((person) => PARTY_FIELDS.flatMap((field) => person[field] ?? []));

/** What the first word of a name shows, as «خانم» and «شركة» do. */
export function typeInName({ name = "" }: Person, language: LanguageCode): PersonType | undefined {
  const [first] = plain(name).trim().split(/[\s/]/);
  return PERSON_TYPES.find((type) =>
    DRAFT_WORDS[language].titles[type].some((title) => plain(title) === first),
  );
}

export const typeOf = (person: Person, language: LanguageCode): PersonType | undefined =>
  person.type ?? typeInName(person, language);

/** The details that are a blank if they are not given. Any other is stated only if it is. */
export function neededOf(
  { customary }: Template,
  person: Person,
  language: LanguageCode,
): PartyField[] {
  const type = typeOf(person, language);
  const isNatural = type === "man" || type === "woman";
  const needed: PartyField[] = [
    "name",
    "id",
    "address",
    ...(isNatural ? [] : (["signatory"] as const)),
    ...(person.type ? customary[isNatural ? "person" : "company"] : []),
  ];
  return PARTY_FIELDS.filter((field) => needed.includes(field));
}

const NOT_OF_A_COMPANY: readonly PartyField[] = ["father", "birth-certificate", "born"];

export const fieldsFor = (type: PersonType | undefined): PartyField[] =>
  PARTY_FIELDS.filter((field) =>
    type === "company" ? !NOT_OF_A_COMPANY.includes(field) : !type || field !== "register",
  );
