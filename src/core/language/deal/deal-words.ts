import type { Words } from "../vocabulary/vocabulary.ts";

/** What clauses are about. A playbook in one language finds its clauses in another by these. */
export const TOPICS = [
  "payment",
  "interest",
  "price-change",
  "term",
  "renewal",
  "termination",
  "liability",
  "indemnity",
  "warranty",
  "service-levels",
  "confidentiality",
  "intellectual-property",
  "data-protection",
  "governing-law",
  "disputes",
  "force-majeure",
  "assignment",
  "variation",
  "insurance",
  "security",
  "repairs",
  "probation",
  "leave",
  "non-solicit",
  "non-compete",
  "exclusivity",
  "audit",
  "penalty",
  "change-of-control",
  "most-favoured",
  "minimum-commitment",
  "waiver-of-rights",
] as const;
export type Topic = (typeof TOPICS)[number];

/** What plain code can read a figure for. */
export const SUBJECTS = [
  "term",
  "payment-period",
  "late-interest",
  "price-increase",
  "liability-cap",
  "termination-notice",
  "renewal-term",
  "renewal-notice",
  "confidentiality-period",
  "non-compete-period",
  "probation-period",
  "annual-leave",
] as const;
export type Subject = (typeof SUBJECTS)[number];

/** Sides of a deal, which contracts call by many names. */
export const ROLES = [
  "customer",
  "supplier",
  "landlord",
  "tenant",
  "employer",
  "employee",
  "discloser",
  "recipient",
] as const;
export type RoleKind = (typeof ROLES)[number];

export interface SubjectWords {
  /** Matches a sentence in which "#" stands for the figure, and "@" for any other figure. */
  readonly says: Words;
  /** Shows the sentence to be about something else, or too involved for code. */
  readonly unless: Words;
  /** Matches the sentence if "§" stands for the party that pays, gives the notice or is liable. */
  readonly whose?: Words;
}

/** The words of a deal, as patterns like those of `Vocabulary`. They match the starts of words. */
export interface DealWords {
  readonly topics: Readonly<Record<Topic, Words>>;
  readonly subjects: Readonly<Record<Subject, SubjectWords>>;
  /** A whole sentence that says a party's liability has no cap. */
  readonly uncapped: Words;
  readonly atLeast: Words;
  readonly atMost: Words;
  readonly per: Readonly<Record<"day" | "month" | "year", Words>>;
  readonly percentSign: string;
  readonly roles: Readonly<Record<RoleKind, Words>>;
  /** Stands for a counterparty that the contract does not name. */
  readonly otherParty: string;
  readonly eitherParty: Words;
  /** Stands before a party that is spoken of, and does not act. */
  readonly towards: Words;
  /** Stands for a party that another sentence names. */
  readonly pronouns: Words;
  /** Gives away that there is a position behind the one stated. */
  readonly conceding: Words;
  /** Headings of the clauses that close a contract. */
  readonly boilerplate: Words;
  /** The heading, or else the opening, of a clause that must stay last: signatures and copies. */
  readonly closing: Words;
  /** Stands above a contract's title. */
  readonly invocation: Words;
  /** Opens the part where the parties sign. */
  readonly signOff: Words;
  /** Too common to search by. */
  readonly stopWords: Words;
  /** The same as `towards`, joined to the front of the name. */
  readonly joinedTowards: Words;
}
