import type { LanguageCode } from "../../core/language/language.ts";
import type { Kind, PartyIndex, TermName } from "./kinds.ts";

export const PARTY_FIELDS = ["name", "id", "address", "signatory"] as const;
export type PartyField = (typeof PARTY_FIELDS)[number];
export type PartyAnswers = Readonly<Partial<Record<PartyField, string>>>;

export const LONGEST_ANSWER = 2000;
export const LONGEST_NOTES = 4000;
export const LONGEST_HEADING = 200;
export const MOST_CLAUSES = 40;

/** All as the user typed it. Whatever is absent or empty becomes a blank. */
export interface DraftAnswers {
  readonly kind: Kind;
  readonly language: LanguageCode;
  readonly side: PartyIndex;
  readonly parties: readonly [PartyAnswers, PartyAnswers];
  readonly terms: Readonly<Partial<Record<TermName, string>>>;
  /** For the model alone. They may mix requests with what is private. */
  readonly notes: string;
}
