import type { NameInUse, RenameWords } from "../rename/rename-words.ts";
import { termInCapitals, type IsTerm } from "./capitals.ts";
import { KIND_OF_BODY, longerNames } from "./longer-names.ts";
import { nameFinder, type Plural } from "./name-finder.ts";
import { pluralOf, singularOf } from "./noun-forms.ts";

const isPlural = (name: string): boolean => singularOf(name) !== name;

function pluralIn({ texts, isPartyName, definedAt }: NameInUse, name: string): Plural {
  if (!definedAt) {
    // A term may be defined in another document. Unlike a person, it takes "the".
    if (texts.some((text) => text.includes(`he ${name}`))) return "same-term";
    return isPartyName ? "none" : "other-term";
  }
  const [singular, plural] = [definedAt(name), definedAt(pluralOf(name))];
  // "Term" and "Terms" may each have a meaning. "Party" and "Parties" are defined together.
  const standsApart =
    singular.length > 0 && plural.length > 0 && !plural.some((one) => singular.includes(one));
  return standsApart ? "other-term" : "same-term";
}

export const en: RenameWords = {
  finder(from, to, use) {
    const plural = pluralIn(use, from);
    // A proper name, or a term of several words, is not met by chance.
    const isTerm: IsTerm =
      plural === "none" || /\s/.test(from) ? () => true : termInCapitals(use, from);
    return nameFinder(from, to, plural, isTerm, longerNames(use, from));
  },
  caution: (from, to, isTerm) => (isTerm && isPlural(from) !== isPlural(to) ? "number" : undefined),
  kindOfBody: KIND_OF_BODY,
  request: {
    rename: "rename|name",
    verb: "rename|change|replace",
    everywhere: "throughout|everywhere|wherever|globally|across|all|every|whole|entire",
    naming: "defined|term|party|word",
    filler:
      "please|the|this|in|of|from|it|appears|occurs|contract|agreement|document|references?|mentions?|instances?|to|party's",
    link: "to|with|as|into|by",
    joinedLink: "",
    opensTail: "in|please",
    goesOn: "^(?!of$)[a-z]",
    company: "\\b(?:Inc|Ltd|Limited|LLC|LLP|plc|Corp|GmbH)\\b",
  },
};
