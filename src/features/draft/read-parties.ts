import { fieldsOf, isMap, sortFields, textIn, type Complain, type Field } from "./answer-fields.ts";
import {
  MOST_PERSONS,
  PARTY_FIELDS,
  PERSON_TYPES,
  type DraftAnswers,
  type PartyAnswers,
  type Person,
} from "./answers.ts";
import { SIDE_NAMES, SIDES, type Kind, type PartyIndex } from "./kinds.ts";
import { personsOf } from "./persons.ts";
import { choose, synonymsOf } from "./synonyms.ts";
import type { Template } from "./templates.ts";

interface Party {
  readonly field: Field;
  readonly role: string;
  readonly details: PartyAnswers;
}

const opposite = (side: PartyIndex): PartyIndex => (side === 0 ? 1 : 0);

/**
 * Parties come as a map by role, or as a list. Our side is a role or a party's name.
 *
 * @param templates Of this kind, in every language.
 */
export function readParties(
  fields: { readonly parties?: Field; readonly side?: Field },
  kind: Kind,
  templates: readonly Template[],
  complain: Complain,
): Pick<DraftAnswers, "parties" | "side"> {
  const sideNamed = (name: string): PartyIndex | undefined =>
    choose(name.replace(/^the /i, ""), SIDES, (side) => [
      SIDE_NAMES[kind][side],
      ...synonymsOf("roles", SIDE_NAMES[kind][side]),
      ...synonymsOf("parties", SIDE_NAMES.other[side]),
      ...templates.flatMap(({ roles, feminine }) => [roles[side], feminine?.[side]]),
    ]);
  const typedSide = textIn(fields.side, complain);
  const ourRole = sideNamed(typedSide);
  const sideOf = ({ role }: Party): PartyIndex | undefined => {
    const whose = choose(role, ["us", "them"], (one) => synonymsOf("parties", one));
    if (whose === undefined || ourRole === undefined) return sideNamed(role);
    return whose === "us" ? ourRole : opposite(ourRole);
  };

  const listed = fields.parties ? fieldsOf(fields.parties) : [];
  if (fields.parties && (typeof fields.parties.value === "string" || listed.length > 2))
    complain("two-parties", fields.parties);
  const given = listed.slice(0, 2).map((field) => readParty(field, templates, complain));
  const placed: [Party?, Party?] = [];
  for (const party of given.filter(({ role }) => role !== "")) {
    const side = sideOf(party);
    if (side === undefined)
      complain("unknown-field", { ...party.field, name: party.role }, SIDE_NAMES[kind]);
    else if (placed[side]) complain("repeated-field", party.field);
    else placed[side] = party;
  }
  for (const party of given.filter(({ role }) => role === "")) placed[placed[0] ? 1 : 0] = party;

  const parties = [placed[0]?.details ?? {}, placed[1]?.details ?? {}] as const;
  const side =
    ourRole ?? choose(typedSide, SIDES, (one) => personsOf(parties[one]).map(({ name }) => name));
  if (fields.side && side === undefined) complain("not-a-choice", fields.side, SIDE_NAMES[kind]);
  return { parties, side: side ?? 0 };
}

/** One person, or a list of them. */
function readParty(field: Field, templates: readonly Template[], complain: Complain): Party {
  const key = typeof field.path.at(-1) === "number" ? "" : field.name;
  const items = Array.isArray(field.value) ? fieldsOf(field) : [field];
  if (items.length > MOST_PERSONS) complain("too-many-persons", field);
  const read = items.slice(0, MOST_PERSONS).map((item) => readPerson(item, templates, complain));
  const [first, ...others] = read.map(({ person }) => person);
  return {
    field,
    role: read.find(({ role }) => role !== "")?.role ?? key,
    details: others.length > 0 ? { ...first, others } : (first ?? {}),
  };
}

function readPerson(
  field: Field,
  templates: readonly Template[],
  complain: Complain,
): { role: string; person: Person } {
  if (!isMap(field.value)) return { role: "", person: { name: textIn(field, complain) } };
  const sorted = sortFields(
    fieldsOf(field),
    (name) =>
      choose(name, [...PARTY_FIELDS, "role" as const, "type" as const], (one) => [
        ...synonymsOf("partyFields", one),
        ...templates.map(({ labels }) => (one === "role" || one === "type" ? "" : labels[one])),
      ]),
    ["type", ...PARTY_FIELDS],
    complain,
  );
  const typeField = sorted.get("type");
  const typed = textIn(typeField, complain);
  const type = choose(typed, PERSON_TYPES, (one) => synonymsOf("personTypes", one));
  if (typeField && typed !== "" && !type) complain("not-a-choice", typeField, PERSON_TYPES);
  return {
    role: textIn(sorted.get("role"), complain),
    person: {
      ...Object.fromEntries(PARTY_FIELDS.map((name) => [name, textIn(sorted.get(name), complain)])),
      type,
    },
  };
}
