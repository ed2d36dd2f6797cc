import { roleOf } from "./agreement.ts";
import { PARTY_FIELDS, type DraftAnswers, type PartyField, type Person } from "./answers.ts";
import { countryOf } from "./country.ts";
import { PRACTICE, type PartyIndex } from "./kinds.ts";
import { neededOf, personsOf, typeInName, typeOf } from "./persons.ts";
import { blank, fill } from "./placeholders.ts";
import type { Template } from "./templates.ts";
import { readText } from "./values/write-term.ts";
import { variantOf, type Wording } from "./variants.ts";

export interface PartyBlocks {
  readonly name: string;
  /** The party's paragraph in the preamble. */
  readonly introduction: string;
  readonly signature: readonly string[];
}

export function blocksOf(template: Template, answers: DraftAnswers, side: PartyIndex): PartyBlocks {
  const { language, kind } = answers;
  const country = countryOf(answers);
  const { labels, and } = template;
  const persons = personsOf(answers.parties[side]);
  const ofParty = new Map([
    ["role", roleOf(template, answers, side)],
    ["rank", template.ranks[side]],
  ]);
  const blankFor = (field: PartyField): string =>
    blank(fill(labels["of-party"], (name) => ofParty.get(name) ?? labels[field]));

  function describe(person: Person, wording: Wording): string {
    const given = givenOf(person);
    const stated = [...given.keys(), ...neededOf(template, person, language)];
    const signsInPerson = given.has("name") && given.get("signatory") === given.get("name");
    const facts = [
      ...stated.filter((field) => field !== "signatory" || !signsInPerson),
      typeOf(person, language),
      typeInName(person, language) && "titled",
      typeInName({ name: person.signatory }, language) === "woman" && "woman-signs",
      country,
      country && PRACTICE[country].nationalId?.test(given.get("id") ?? "") && "national-id",
    ];
    return fill(variantOf(wording, factsFrom(facts)), (name) => {
      const field = PARTY_FIELDS.find((one) => one === name);
      return field ? (given.get(field) ?? blankFor(field)) : "";
    });
  }

  const types = new Set(persons.map((person) => typeOf(person, language)));
  const facts = factsFrom([
    kind,
    types.size === 1 ? [...types][0] : undefined,
    persons.length === 1 ? "one" : persons.length === 2 ? "two" : "several",
  ]);
  ofParty.set("persons", persons.map((person) => describe(person, template.person)).join(and));
  const forParty = (wording: Wording): string =>
    fill(variantOf(wording, facts), (name) => ofParty.get(name) ?? "");
  return {
    name: persons.map((person) => describe(person, "{name}")).join(and),
    introduction: forParty(template.party),
    signature: [
      forParty(template.signatureHeading),
      ...persons.flatMap((person) => template.signature.map((line) => describe(person, line))),
    ].filter(Boolean),
  };
}

const factsFrom = (facts: readonly (string | false | undefined)[]): Set<string> =>
  new Set(facts.filter((fact) => typeof fact === "string"));

function givenOf(person: Person): Map<PartyField, string> {
  const given = new Map<PartyField, string>();
  for (const field of PARTY_FIELDS) {
    const reading = readText(person[field] ?? "");
    if ("value" in reading && reading.value !== "") given.set(field, reading.value);
  }
  return given;
}
