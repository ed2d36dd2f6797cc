import type { Country } from "../../core/language/countries.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { Kind, PartyIndex, TermName } from "./kinds.ts";

export const PERSON_TYPES = ["man", "woman", "company"] as const;
export type PersonType = (typeof PERSON_TYPES)[number];

export const PARTY_FIELDS = [
  "name",
  "father",
  "nationality",
  "id",
  "register",
  "birth-certificate",
  "born",
  "address",
  "postcode",
  "phone",
  "email",
  "signatory",
  "capacity",
  "authority",
] as const;
export type PartyField = (typeof PARTY_FIELDS)[number];
export type Person = Readonly<Partial<Record<PartyField, string>> & { type?: PersonType }>;
/** One person, and any others who are the same party, as joint owners are. */
export type PartyAnswers = Person & { readonly others?: readonly Person[] };

export const MOST_PERSONS = 12;
export const LONGEST_ANSWER = 2000;
export const LONGEST_NOTES = 4000;
export const LONGEST_HEADING = 200;
export const MOST_CLAUSES = 40;

/** All as the user typed it. Whatever the contract needs and is absent or empty becomes a blank. */
export interface DraftAnswers {
  readonly kind: Kind;
  readonly language: LanguageCode;
  readonly country?: Country;
  readonly side: PartyIndex;
  readonly parties: readonly [PartyAnswers, PartyAnswers];
  readonly terms: Readonly<Partial<Record<TermName, string>>>;
  /** For the model alone. They may mix requests with what is private. */
  readonly notes: string;
}
